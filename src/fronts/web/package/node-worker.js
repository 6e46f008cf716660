import { parentPort } from "node:worker_threads";
import { obey } from "./calls.js";

parentPort?.on("message", async (order) => parentPort?.postMessage(await obey(order)));
