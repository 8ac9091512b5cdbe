// What covers the game while it loads, or when it cannot run. The sentences are in index.html.
//
// This file and main.js keep to old syntax, so that a browser too old for the game can be told so.

/** @typedef {"no-webgl" | "no-simd" | "download-failed" | "crashed"} Problem */

const LANGUAGE_KEY = "tengen-language";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const cover = element("cover");
const hasFailed = () => cover.dataset.state === "failed";

/** Takes over from the styles, in the language that the game last had or else the browser's. */
export function showLoading() {
  const tags = [rememberedLanguage(), ...(navigator.languages || []), navigator.language];
  showLanguage(tags.map(knownLanguage).find(Boolean) || "en");
  element("download-failed").hidden = true;
  element("again").addEventListener("click", () => location.reload());
  cover.dataset.state = "loading";
}

/** @param {number} share How much of the game has arrived, from 0 to 1. */
export function showProgress(share) {
  if (hasFailed()) return;
  const percent = Math.min(100, Math.floor(share * 100));
  cover.querySelector("progress").value = percent;
  element("percent").textContent = `${percent}%`;
  if (percent === 100) cover.dataset.state = "starting";
}

/**
 * Only the first problem is shown, as the others follow from it.
 * @param {Problem} problem
 * @param {unknown} [cause] Given if another try may help.
 */
export function showProblem(problem, cause) {
  if (hasFailed()) return;
  cover.dataset.state = "failed";
  cover.hidden = false;
  element(problem).hidden = false;
  for (const other of document.body.children) other.inert = other !== cover;
  if (cause === undefined) return;
  console.error(cause);
  element("cause").textContent = String(cause);
  element("cause").hidden = false;
  element("again").hidden = false;
  element("again").focus();
}

export function uncover() {
  if (hasFailed()) return;
  cover.dataset.state = "playing";
  cover.hidden = true;
}

/** @param {string} tag The game's language, which the next visit starts in. */
export function chooseLanguage(tag) {
  showLanguage(knownLanguage(tag) || "en");
  try {
    localStorage.setItem(LANGUAGE_KEY, tag);
  } catch (_) {
    // The next visit then starts in the browser's language.
  }
}

/** @returns {string | null} */
function rememberedLanguage() {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch (_) {
    return null;
  }
}

/**
 * @param {string | null} tag
 * @returns {string | undefined} The page's language for it, chosen as the game chooses.
 */
function knownLanguage(tag) {
  if (/^zh-(hant|tw|hk|mo)\b/i.test(tag)) return "zh-TW";
  const base = (/** @type {string | null} */ it) => String(it).toLowerCase().split("-")[0];
  const known = Array.from(element("tagline").children, (line) => line.lang);
  return known.find((it) => base(it) === base(tag));
}

/** @param {string} tag */
function showLanguage(tag) {
  document.documentElement.lang = tag;
  for (const text of cover.querySelectorAll("[lang]")) text.hidden = text.lang !== tag;
}
