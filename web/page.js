// What the game asks of its page, and tells it. The other side is `src/page/web.rs`.

import { chooseLanguage, showProblem, uncover } from "./cover.js";
import { holdBuild, keepForOffline, stopKeeping } from "./offline.js";

/** The bundle's folder. This file is in `builds/HASH/`. */
const ROOT = new URL("../../", import.meta.url);
/** The game's own download shares the line, and a whole class may be loading it at once. */
const ANSWER_MS = 20_000;
/** A page that the service worker keeps may well be offline, and must not wait long. */
const KEPT_ANSWER_MS = 5000;
const TRIES = 3;
const RETRY_DELAY_MS = 300;

/** @type {object | null | undefined} `null` on a static site, and undefined if nobody answered. */
let host;
/** @type {Record<string, string>} The folder of the site's bundle for each protocol version. */
let versions = {};
/** Whether the link in the address is for the next page. */
let isLeaving = false;

/**
 * Finds out who serves the page. With no answer it rejects, unless the page is a site's kept copy:
 * a host's page that took itself for a site would offer no way to join, and would import an identity.
 */
export async function preparePage() {
  holdBuild();
  const isKept = Boolean(navigator.serviceWorker?.controller);
  const [answer, listed] = await Promise.all([ask("host.json", isKept), ask("versions.json", isKept)]);
  if (!isKept && answer === undefined) throw new Error("host.json could not be read.");
  if (!isKept && listed === undefined) throw new Error("versions.json could not be read.");
  host = answer;
  versions = listed ?? {};
  if (host) stopKeeping(ROOT).catch(console.warn);
}

/**
 * @param {string} name A JSON file that must never come from a cache.
 * @param {boolean} isKept Whether a service worker keeps the page.
 * @returns {Promise<any>} Its value, `null` if there is no such file, or undefined with no answer.
 */
async function ask(name, isKept) {
  const tries = isKept ? 1 : TRIES;
  for (let tried = 0; tried < tries; tried++) {
    if (tried > 0) await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
    try {
      const signal = AbortSignal.timeout(isKept ? KEPT_ANSWER_MS : ANSWER_MS);
      const response = await fetch(new URL(name, ROOT), { cache: "no-store", signal });
      if (response.status === 404) return null;
      if (response.ok) return await response.json();
    } catch (error) {
      console.warn(`${name} could not be read:`, error);
    }
  }
  return undefined;
}

/** @returns {string} The text of `host.json`. */
export function servingHost() {
  return JSON.stringify(host ?? null);
}

/** @returns {string} The URL of the serving host's WebSocket. */
export function playUrl() {
  return new URL("play", ROOT).href.replace(/^http/, "ws");
}

/** @returns {string | undefined} The address's fragment. It is a secret, so it leaves the address. */
export function takeLink() {
  const fragment = location.hash.slice(1);
  if (!fragment || isLeaving) return undefined;
  try {
    history.replaceState(null, "", location.href.split("#")[0]);
  } catch {
    // Safari refuses too many changes in a short time.
    location.hash = "";
  }
  return fragment;
}

/** @param {() => void} callback Called when there is a new link to take. */
export function onLink(callback) {
  addEventListener("hashchange", () => callback());
}

/** The first frame is drawn. */
export function ready() {
  uncover();
  const isOlderBundle = Object.values(versions).includes("../");
  if (host === null && !isOlderBundle) keepForOffline(ROOT).catch(console.warn);
}

/** @param {string} text The cause, in English. */
export function crashed(text) {
  showProblem("crashed", text);
}

/**
 * Goes to the site's bundle for another version of the protocol.
 * @param {number} protocol
 * @param {string} [link] The letters of a link to open there.
 * @returns {boolean} Whether the site has that bundle.
 */
export function showVersion(protocol, link) {
  const folder = versions[protocol];
  if (typeof folder !== "string" || String(protocol) === document.body.dataset.protocol) return false;
  const target = new URL(folder, ROOT);
  const isThisFolder = target.href === ROOT.href;
  target.hash = link ?? "";
  isLeaving = true;
  if (isThisFolder) {
    // This page is older than the site. A change of the fragment alone would load nothing.
    location.hash = target.hash;
    location.reload();
  } else {
    location.replace(target);
  }
  return true;
}

/** @param {string} tag The language that the game is drawn in. */
export function setLanguage(tag) {
  chooseLanguage(tag);
}
