// Where the sources and the build are.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR || "target");
export const FAILURES = join(TARGET, "browser-failures");

/**
 * @param {string} name
 * @returns {string}
 */
export function programPath(name) {
  const path = join(TARGET, "release", name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run: cargo build --release --workspace`);
  return path;
}

/** @returns {string} */
export function bundleFolder() {
  const folder = resolve(ROOT, process.env.TENGEN_WEB || join(TARGET, "release", "web"));
  if (!existsSync(join(folder, "bundle.json"))) {
    throw new Error(`${folder} holds no bundle. Run: scripts/web --build`);
  }
  return folder;
}

/**
 * @param {string} name Of a script or other file of the game, which lies in its build's folder.
 * @returns {string} Its path in the bundle.
 */
export function pathInBundle(name) {
  const { files } = JSON.parse(readFileSync(join(bundleFolder(), "bundle.json"), "utf8"));
  const path = Object.keys(files).find((path) => path.endsWith(`/${name}`));
  if (!path) throw new Error(`The bundle has no ${name}.`);
  return path;
}
