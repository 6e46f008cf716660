// The two ways in which the page is served. MAXIMIN names the program, and BUILT the folder that scripts/site filled,
// with the made-up cards.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const program = process.env.MAXIMIN ?? here("../../../../build/release/bin/maximin");
export const built = process.env.BUILT ?? here("../../../../build/page-tests");

export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** A folder that is removed when the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "maximin-page-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const env = { ...process.env, XDG_DATA_HOME: scratch() };

/** What the program prints, with the made-up cards in its store. */
export const run = (args, input) => execFileSync(program, args, { env, input, stdio: "pipe", maxBuffer: 1 << 28 });

run(["cards", "import", here("made-up-cards.jsonl")]);

export async function startServer(port = 0) {
  const server = spawn(program, ["serve", "--port", port], { env, stdio: ["ignore", "pipe", "ignore"] });
  const address = new URL(String(await once(server.stdout, "data")).trim()).href;
  const stop = () => server.kill("SIGKILL") && once(server, "exit");
  return { address, stop, signal: (name) => server.kill(name) };
}

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The plainest static host: it compresses nothing, and serves `host.folder` below a path. `host.sent` lists replies. */
export async function startHost(folder = join(built, "site")) {
  const below = "/some/path/";
  const host = { folder, sent: [] };
  const server = createServer((request, response) => {
    const name = request.url.startsWith(below) ? request.url.slice(below.length) || "index.html" : "nowhere";
    const file = join(host.folder, name);
    if (request.method !== "GET" || !existsSync(file)) return response.writeHead(404).end();
    const content = readFileSync(file);
    host.sent.push({ name, bytes: content.length });
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.address = `http://127.0.0.1:${server.address().port}${below}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}
