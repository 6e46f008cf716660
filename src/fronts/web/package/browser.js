import { library } from "./library.js";
import { download, spawn } from "./web.js";

export { InputError } from "./library.js";
export const { solve, useCards } = library(spawn, download);
