// Fetches the fonts that the game asks for: a language's own, and whichever have some characters.

/** @typedef {{name: string, file: string, characters: Set<string>}} Listed */

/** The fonts that are on their way or have arrived. @type {Set<string>} */
const requested = new Set();
/** Ordinary and bold weights that the game has yet to take. @type {Map<string, Uint8Array[]>} */
const weights = new Map();
/** The fonts that have arrived or failed since the game last asked. @type {string[]} */
const finished = [];
/** The characters that the game has no glyphs for. @type {Set<string>} */
const wanted = new Set();
/** @type {Promise<Listed[]> | undefined} */
let index;
/** @type {string | undefined} */
let messageFont;
let language = "";
let wake = () => {};

/** @param {() => void} callback Called when a font has arrived or failed. */
export function onFont(callback) {
  wake = callback;
  addEventListener("online", () => {
    if (messageFont) fetchMessageFont(messageFont);
    if (wanted.size > 0) coverWanted();
  });
}

/** @param {string} name */
export function fetchMessageFont(name) {
  messageFont = name;
  fetchFont(name, [`${name}.otf`, `${name}-bold.otf`]);
}

/**
 * @param {string} characters
 * @param {string} tag The player's language, whose shapes are preferred.
 */
export function fetchFontsFor(characters, tag) {
  for (const character of characters) wanted.add(character);
  language = tag;
  coverWanted();
}

/** @returns {string | undefined} */
export function nextFont() {
  return finished.shift();
}

/**
 * @param {string} name
 * @param {boolean} isBold
 * @returns {Uint8Array | undefined} Nothing, if the font failed or lacks this weight.
 */
export function takeWeight(name, isBold) {
  const both = weights.get(name) ?? [];
  const bytes = both[Number(isBold)];
  delete both[Number(isBold)];
  return bytes;
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(new URL(`fonts/${file}`, import.meta.url));
  if (!response.ok) throw new Error(`fonts/${file}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {string} name
 * @param {string[]} files Its weights.
 */
async function fetchFont(name, files) {
  if (requested.has(name)) return;
  requested.add(name);
  try {
    weights.set(name, await Promise.all(files.map(download)));
  } catch (error) {
    console.warn(error);
    requested.delete(name);
  }
  finished.push(name);
  wake();
}

/** @returns {Promise<Listed[]>} */
async function readIndex() {
  const fonts = JSON.parse(new TextDecoder().decode(await download("index.json")));
  return fonts.map((font) => ({ ...font, characters: new Set(font.characters) }));
}

/** Fetches few fonts that between them have the wanted characters, so far as any has. */
async function coverWanted() {
  let fonts;
  try {
    fonts = await (index ??= readIndex());
  } catch (error) {
    console.warn(error);
    index = undefined;
    return;
  }
  // Of equals, the tiny font for the list of languages is best, and then the player's own.
  const rank = (font) => (font.name === "names" ? 0 : font.name === language ? 1 : 2);
  fonts.sort((one, other) => rank(one) - rank(other));
  const asked = fonts.filter((font) => requested.has(font.name));
  let left = [...wanted].filter((it) => !asked.some((font) => font.characters.has(it)));
  while (left.length > 0) {
    const counts = fonts.map((font) => left.filter((it) => font.characters.has(it)).length);
    const most = Math.max(0, ...counts);
    if (most === 0) return;
    const best = fonts[counts.indexOf(most)];
    fetchFont(best.name, [best.file]);
    left = left.filter((it) => !best.characters.has(it));
  }
}
