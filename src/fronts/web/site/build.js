// Usage: node site/build.js MODULE_FOLDER BUILD_FOLDER CARDS
// Makes BUILD_FOLDER/site and BUILD_FOLDER/npm from the WebAssembly module, and from packed cards, which may be no bytes.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { format } from "prettier";
import { declarations } from "./declarations.js";

const web = fileURLToPath(new URL("..", import.meta.url));
const root = resolve(web, "../../..");
const [moduleFolder, buildFolder, cards] = process.argv.slice(2).map((path) => resolve(path));

/** The page may load its own files and nothing else, so nothing can leave the device. */
const policy =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "manifest-src 'self'; base-uri 'none'; form-action 'none'";

/** @param {string[]} path Below the web folder. */
const source = (...path) => readFileSync(join(web, ...path));

/**
 * Makes `folder` hold `files` and nothing else.
 * @param {string} folder
 * @param {Record<string, string | Uint8Array>} files
 */
function write(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** @type {import("esbuild").Plugin} */
const ownParts = {
  name: "the site's own parts",
  setup({ onResolve }) {
    onResolve({ filter: /\/transport\.js$/ }, () => ({ path: join(web, "site/transport.js") }));
    onResolve({ filter: /\/maximin\.js$/ }, () => ({ path: join(moduleFolder, "maximin.js") }));
  },
};

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const common = { absWorkingDir: web, bundle: true, minify: true, plugins: [ownParts] };
  const { outputFiles } = await build({ ...common, format: "esm", ...options, write: false });
  return outputFiles[0].contents;
}

/**
 * For the engine, which every first answer waits for: on WebAssembly it beats gzip by far more than its decoder weighs.
 * @param {Uint8Array} input
 */
const xz = (input) => execFileSync("xz", ["-6e", "--check=crc32", "--threads=1"], { input, maxBuffer: Infinity });

const styleLink = / *<link rel="stylesheet" href="(.*?)" \/>\n/g;

/**
 * @param {string} page
 * @param {string} folder
 */
function siteMarkup(page, folder) {
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    '<meta name="theme-color" content="#1b2433" />',
    '<link rel="manifest" href="manifest.webmanifest" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    `<link rel="stylesheet" href="${folder}/page.css" />`,
    `<script type="module" src="${folder}/page.js"></script>`,
  ];
  return page.replace(styleLink, "").replace(/<script.*<\/script>/, head.join("\n    "));
}

async function buildSite() {
  const page = String(source("page/index.html"));
  const imports = [...page.matchAll(styleLink)].map(([, name]) => `@import "./page/${name}";`);
  // Compressed here, since a static host may not do it, and under names that no host takes for compressed.
  const versioned = {
    "page.js": await bundle({ entryPoints: ["page/main.js"] }),
    "page.css": await bundle({ stdin: { contents: imports.join(""), loader: "css", resolveDir: web } }),
    "web-worker.js": await bundle({ entryPoints: ["package/web-worker.js"] }),
    "engine.pack": xz(readFileSync(join(moduleFolder, "maximin.wasm"))),
    "cards.pack": gzipSync(readFileSync(cards), { level: 9 }),
  };
  const fixed = {
    "icon.svg": source("page/icon.svg"),
    ...Object.fromEntries(
      ["icon-192.png", "icon-512.png", "manifest.webmanifest"].map((name) => [name, source("site", name)]),
    ),
  };
  const hash = createHash("sha256").update(siteMarkup(page, ""));
  for (const content of Object.values({ ...versioned, ...fixed })) hash.update(content);
  const folder = `v-${hash.digest("hex").slice(0, 12)}`;
  const files = {
    ...fixed,
    ...Object.fromEntries(Object.entries(versioned).map(([name, content]) => [`${folder}/${name}`, content])),
  };
  const define = {
    SITE: JSON.stringify({ folder, files: Object.keys(files).filter((name) => !name.endsWith("cards.pack")) }),
  };
  write(join(buildFolder, "site"), {
    ...files,
    "index.html": siteMarkup(page, folder),
    "service-worker.js": await bundle({ entryPoints: ["site/service-worker.js"], format: "iife", define }),
  });
}

async function buildPackage() {
  const [staging, npm] = [join(buildFolder, "npm/package"), join(buildFolder, "npm")];
  const version = /project\(maximin VERSION (\S+)/.exec(readFileSync(join(root, "CMakeLists.txt"), "utf8"))?.[1];
  const scripts = readdirSync(join(web, "package")).filter((name) => name.endsWith(".js"));
  rmSync(npm, { recursive: true, force: true });
  write(staging, {
    ...Object.fromEntries(scripts.map((name) => [name, source("package", name)])),
    "package.json": JSON.stringify({ ...JSON.parse(String(source("package/package.json"))), version }, null, 2),
    "README.md": readFileSync(join(root, "docs/javascript.md")),
    "index.d.ts": await format(declarations(join(root, "schema"), String(source("package/functions.d.ts.in"))), {
      parser: "typescript",
      printWidth: 120,
    }),
  });
  for (const name of ["maximin.js", "maximin.wasm"]) copyFileSync(join(moduleFolder, name), join(staging, name));
  copyFileSync(join(root, "LICENSE"), join(staging, "LICENSE"));
  execFileSync("npm", ["pack", "--loglevel", "error", "--pack-destination", npm], { cwd: staging });
  rmSync(staging, { recursive: true });
}

await buildSite();
await buildPackage();
