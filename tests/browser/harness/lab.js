// All that one test or script starts. It is ended with them, and a failure leaves its evidence.

import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { Browser } from "./browser.js";
import { bundleFolder, FAILURES } from "./paths.js";
import { ADDRESSES, Program, serverCommand } from "./programs.js";
import { TcpProxy } from "./proxy.js";
import { Site } from "./site.js";

/** @typedef {import("./programs.js").Machine} Machine */
/** @typedef {import("./browser.js").BrowserOptions} BrowserOptions */
/** @typedef {{isSecure?: boolean}} Context Only a page on loopback is a secure context. */
/**
 * @typedef {object} Server
 * @property {Program} program
 * @property {string} title
 * @property {string} address
 * @property {string} url
 * @property {(...words: string[]) => Promise<string>} command Runs one of its owner's commands.
 */

class Lab {
  #scratch = mkdtempSync(join(tmpdir(), "tengen-browser-"));
  /** @type {(Browser | Program | Site | TcpProxy)[]} */
  #started = [];

  /** @returns {string} A new, empty one. */
  folder() {
    return mkdtempSync(join(this.#scratch, "folder-"));
  }

  /**
   * @param {BrowserOptions} [options]
   * @returns {Promise<Browser>}
   */
  async browser(options = {}) {
    const browser = this.#keep(new Browser(this.folder(), options));
    await browser.launch();
    return browser;
  }

  /**
   * Opens the game in a browser of its own.
   * @param {string} url
   * @param {BrowserOptions} [options]
   * @returns {Promise<import("./tab.js").Tab>}
   */
  async open(url, options) {
    return (await this.browser(options)).open(url);
  }

  /**
   * The static site. Each has a port, and so an origin, of its own.
   * @param {Context} [context]
   * @returns {Promise<Site>}
   */
  async site(context) {
    const site = this.#keep(new Site());
    await site.listen(hostFor(context));
    return site;
  }

  /**
   * @param {string} url
   * @param {Context} [context]
   * @returns {Promise<TcpProxy>}
   */
  async proxy(url, context) {
    const proxy = this.#keep(new TcpProxy());
    await proxy.listen(url, hostFor(context));
    return proxy;
  }

  /**
   * A server called Club, which serves the page too.
   * @param {Machine} machine
   * @param {...string} flags
   * @returns {Promise<Server>}
   */
  async server(machine, ...flags) {
    const title = "Club";
    const where = ["--bind", ADDRESSES[machine], "--port", "0", "--no-discovery"];
    const web = ["--web", "--web-dir", bundleFolder()];
    const folder = this.folder();
    const line = ["--title", title, ...where, ...web, ...flags];
    const program = this.#runIn(folder, machine, "tengen-server", line);
    const address = await program.says("listening on ");
    const command = (...words) => serverCommand(folder, words);
    return { program, title, address, url: await program.says("web: "), command };
  }

  /**
   * A native client that accepts every challenge, and plays weakly and at once.
   * @param {Machine} machine
   * @param {string} invite
   * @param {string} name
   * @param {...string} flags
   * @returns {Program}
   */
  bot(machine, invite, name, ...flags) {
    const manner = ["--level", "1", "--move-ms", "0", "--json"];
    return this.#run(machine, "tengen-bot", "--join", invite, "--name", name, ...manner, ...flags);
  }

  /** @returns {Promise<string>} The URL of a relay on the lab's internet. */
  relay() {
    const where = ["--bind", ADDRESSES.internet, "--port", "3340"];
    return this.#run("internet", "tengen-server", "relay", ...where).says("relay: ");
  }

  /** Throws if any page has had an error. */
  check() {
    for (const tab of this.#tabs()) tab.check();
  }

  /** @param {string} folder */
  async saveEvidence(folder) {
    mkdirSync(folder, { recursive: true });
    for (const [index, { name, log }] of this.#started.entries()) {
      if (log) writeFileSync(join(folder, `${name}-${index}.log`), log);
    }
    for (const [index, tab] of this.#tabs().entries()) {
      const path = join(folder, `tab-${index + 1}`);
      writeFileSync(`${path}-console.log`, tab.log);
      // A tab that has crashed or was closed has no more to give.
      await tab.screenshot(`${path}.png`).catch(() => {});
      const widgets = await tab.widgets().catch(() => []);
      writeFileSync(`${path}-widgets.jsonl`, widgets.map((it) => JSON.stringify(it)).join("\n"));
    }
  }

  async close() {
    await Promise.allSettled(this.#started.map((it) => it.close()));
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  #tabs() {
    return this.#started.flatMap((it) => it.tabs ?? []);
  }

  /**
   * @param {Machine} machine
   * @param {string} name
   * @param {...string} flags
   * @returns {Program}
   */
  #run(machine, name, ...flags) {
    return this.#runIn(this.folder(), machine, name, flags);
  }

  /**
   * @param {string} folder For its data.
   * @param {Machine} machine
   * @param {string} name
   * @param {string[]} flags
   * @returns {Program}
   */
  #runIn(folder, machine, name, flags) {
    const line = [...flags, "--lang", "en", "--data-dir", folder];
    return this.#keep(new Program(machine, name, line));
  }

  /**
   * @template T
   * @param {T} thing
   * @returns {T}
   */
  #keep(thing) {
    this.#started.push(thing);
    return thing;
  }
}

/**
 * @param {Context} [context]
 * @returns {string}
 */
function hostFor({ isSecure = false } = {}) {
  return isSecure ? "127.0.0.1" : ADDRESSES.home1;
}

/**
 * @template T
 * @param {(lab: Lab) => Promise<T>} body
 * @param {string} [name] Of the folder for a failure's evidence.
 * @returns {Promise<T>}
 */
export async function withLab(body, name = "script") {
  // Anywhere else, the lab's addresses might be somebody's.
  if (!existsSync("/run/netns/home1")) throw new Error("Start this with tests/browser/run.");
  const evidence = join(FAILURES, name.replace(/\W+/g, "-"));
  rmSync(evidence, { recursive: true, force: true });
  const lab = new Lab();
  try {
    const result = await body(lab);
    lab.check();
    return result;
  } catch (error) {
    await lab.saveEvidence(evidence);
    console.error(`Screenshots and logs are in ${evidence}`);
    throw error;
  } finally {
    await lab.close();
  }
}

/**
 * @param {string} name
 * @param {(lab: Lab) => Promise<void>} body
 */
export function browserTest(name, body) {
  test(name, () => withLab(body, name));
}
