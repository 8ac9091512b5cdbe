// Bundles of other builds and other versions, made from the one that was built.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { bundleFolder, pathInBundle, ROOT } from "./paths.js";

/** @returns {number} The version of the protocol that the game speaks. */
export function builtProtocol() {
  return JSON.parse(readFileSync(join(bundleFolder(), "bundle.json"), "utf8")).protocol;
}

/**
 * Makes the same game under another hash, which is all that a browser knows a new build by.
 * @param {string} folder An empty one.
 * @returns {string} The new build's path in it.
 */
export function makeNextBuild(folder) {
  const [old, next] = [`${dirname(pathInBundle("main.js"))}/`, "builds/0123456789abcdef/"];
  cpSync(bundleFolder(), folder, { recursive: true });
  renameSync(join(folder, old), join(folder, next));
  for (const name of ["index.html", "service_worker.js"]) replaceIn(join(folder, name), old, next);
  return next;
}

/**
 * Makes the static site as a release does, with a copy of the game passed off as an older version.
 * @param {string} folder An empty one.
 * @param {number} older
 * @returns {string} The site's folder.
 */
export function makeSiteWithOlder(folder, older) {
  const [copy, site] = [join(folder, "older"), join(folder, "site")];
  const built = builtProtocol();
  cpSync(bundleFolder(), copy, { recursive: true });
  replaceIn(join(copy, "bundle.json"), `"protocol": ${built}`, `"protocol": ${older}`);
  replaceIn(join(copy, "index.html"), `data-protocol="${built}"`, `data-protocol="${older}"`);
  execFileSync("python3", [join(ROOT, "packaging/web/make_site.py"), site, bundleFolder(), copy]);
  return site;
}

/**
 * @param {string} path
 * @param {string} old
 * @param {string} text
 */
function replaceIn(path, old, text) {
  const before = readFileSync(path, "utf8");
  if (!before.includes(old)) throw new Error(`${path} does not hold ${old}.`);
  writeFileSync(path, before.replaceAll(old, text));
  // The site would serve the compressed form in its place.
  rmSync(`${path}.gz`, { force: true });
}
