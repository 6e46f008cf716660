import { obey } from "./calls.js";

addEventListener("message", async ({ data }) => postMessage(await obey(data)));
