// The game's texts by their ids, so that no test repeats their wording.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";

import { ROOT } from "./paths.js";

/** @typedef {Record<string, string | number>} Arguments */

/** @type {Map<string, FluentBundle>} */
const bundles = new Map();

/**
 * @param {string} id
 * @param {Arguments} [values]
 * @param {string} [language]
 * @returns {string}
 */
export function say(id, values = {}, language = "en") {
  return format(id, values, language, undefined);
}

/**
 * Matches the whole message, with anything in place of the arguments that are not given.
 * @param {string} id
 * @param {Arguments} [values]
 * @param {string} [language]
 * @returns {RegExp}
 */
export function like(id, values = {}, language = "en") {
  const parts = format(id, values, language, []).split(/\{\$[\w-]+\}/);
  const escaped = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${escaped.join(".+")}$`, "s");
}

/**
 * @param {string} id
 * @param {Arguments} values
 * @param {string} language
 * @param {Error[] | undefined} errors With none, a missing argument is thrown.
 * @returns {string}
 */
function format(id, values, language, errors) {
  if (!bundles.has(language)) bundles.set(language, load(language));
  const bundle = bundles.get(language);
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`assets/locales/${language} has no message "${id}".`);
  return bundle.formatPattern(pattern, values, errors);
}

/**
 * @param {string} language
 * @returns {FluentBundle}
 */
function load(language) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  const folder = join(ROOT, "assets/locales", language);
  for (const name of readdirSync(folder)) {
    bundle.addResource(new FluentResource(readFileSync(join(folder, name), "utf8")));
  }
  return bundle;
}
