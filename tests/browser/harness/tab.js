// A tab with the game in it. Widgets are found in the page's mirror for screen readers, and are
// then clicked or touched on the canvas.

import { mkdirSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Board } from "./board.js";
import { say } from "./messages.js";
import { Finger, Mouse } from "./pointer.js";
import { installProbe, readMirror, readProblem, settle } from "./probe.js";
import { until } from "./until.js";

/** @typedef {import("./probe.js").Widget} Widget */
/** @typedef {import("./messages.js").Arguments} Arguments */
/** @typedef {string | RegExp} Name A string must be the whole name. */

/** What the driver says when a page is replaced under a question. */
const NAVIGATED = /context was destroyed|Cannot find context|navigated|no such frame|detached/i;
/** Bevy's log writes its errors to the console as plain lines. */
const LOGGED_ERROR = /^(%c)?ERROR\b|panicked at/;
/** Two neighbours in one list are never further apart. */
const ROW_GAP = 200;
const REST_MS = 1500;

export class Tab {
  /** All that the page has written to its console. */
  log = "";
  /** @type {string[]} */
  #errors = [];
  /** @type {RegExp[]} */
  #allowed = [];

  /**
   * @param {import("./browser.js").Browser} browser
   * @param {import("puppeteer-core").Page} page
   */
  constructor(browser, page) {
    this.browser = browser;
    this.page = page;
    this.hasTouch = Boolean(browser.options.device.hasTouch);
    this.pointer = this.hasTouch ? new Finger(this) : new Mouse(this);
    this.board = new Board(this);
  }

  /** Call it before the first page is loaded. */
  async watch() {
    const note = (kind, text) => {
      this.log += `${(performance.now() / 1000).toFixed(2)} ${kind}: ${text}\n`;
      if (kind === "error" || LOGGED_ERROR.test(text)) this.#errors.push(text);
    };
    this.page.on("console", (message) => {
      note(message.type(), `${message.text()} (${message.location().url ?? "no source"})`);
    });
    this.page.on("pageerror", (error) => note("error", `Uncaught ${error?.stack ?? error}`));
    this.page.on("error", () => note("error", "The tab has crashed."));
    this.page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
    this.page.setDefaultTimeout(60_000);
    await this.page.evaluateOnNewDocument(installProbe);
  }

  /** @param {RegExp} error One that the test is about to cause. */
  allow(error) {
    this.#allowed.push(error);
  }

  /** Throws if the page has had any other error. Every wait does this. */
  check() {
    const error = this.#errors.find((text) => !this.#allowed.some((it) => it.test(text)));
    if (error) throw new Error(`The page had an error: ${error}`);
  }

  /** @type {typeof until} */
  until(what, ask) {
    return until(what, async () => {
      this.check();
      try {
        return await ask();
      } catch (error) {
        if (!NAVIGATED.test(error.message)) throw error;
      }
    });
  }

  /**
   * @param {string} id
   * @param {Arguments} [values]
   * @returns {string} The message in this browser's language.
   */
  say(id, values) {
    return say(id, values, this.browser.options.language);
  }

  /** @returns {Promise<number>} How many milliseconds the game took to come on show. */
  started() {
    return this.until("the game to start", async () => {
      const problem = await this.page.evaluate(readProblem);
      if (problem) throw new Error(`The game did not start: ${problem}`);
      return this.page.evaluate(() => window.probe?.startedAt);
    });
  }

  /** @returns {Promise<string>} What the page says in place of a game that cannot run. */
  problem() {
    return this.until("the page to name a problem", () => this.page.evaluate(readProblem));
  }

  /** @returns {Promise<number>} As `started`. */
  async reload() {
    await this.page.reload();
    return this.started();
  }

  /**
   * Puts another tab in front of this one for a while. Only Chromium can.
   * @param {() => Promise<unknown>} action
   */
  async hiddenDuring(action) {
    const isHidden = () => this.page.evaluate(() => document.hidden);
    const other = await this.browser.driver.newPage();
    await other.bringToFront();
    await this.until("the tab to be hidden", isHidden);
    await action();
    await other.close();
    await this.page.bringToFront();
    await this.until("the tab to be shown", async () => !(await isHidden()));
  }

  /**
   * Stops all of a hidden page's scripts, as a locked phone does. Only Chromium can.
   * @param {number} ms
   */
  async freezeFor(ms) {
    const session = await this.page.createCDPSession();
    await session.send("Page.setWebLifecycleState", { state: "frozen" });
    await sleep(ms);
    await session.send("Page.setWebLifecycleState", { state: "active" });
  }

  /** Waits until the game and its mirror have dealt with the last input. */
  async settle() {
    await this.until("a frame", () => this.page.evaluate(settle).then(() => true));
  }

  /** Waits until the game has drawn nothing for a good while. */
  async rest() {
    const hasRested = (ms) => probe.asked.size === 0 && performance.now() - probe.busyAt > ms;
    await this.until("the game to stop drawing", () => this.page.evaluate(hasRested, REST_MS));
  }

  /**
   * @param {() => Promise<unknown>} action
   * @returns {Promise<{frames: number, draws: number}>} The animation frames and WebGL draw calls.
   */
  async drawnDuring(action) {
    const count = () => this.page.evaluate(() => [probe.frames, probe.draws]);
    const before = await count();
    await action();
    const after = await count();
    return { frames: after[0] - before[0], draws: after[1] - before[1] };
  }

  /** @param {string} name One of `Screen` in src/gui/ui/screen.rs. */
  async reaches(name) {
    const shown = () => document.getElementById("widgets")?.dataset.screen;
    await this.until(`the screen ${name}`, async () => (await this.page.evaluate(shown)) === name);
  }

  /** @returns {Promise<Widget[]>} All but the board's. */
  widgets() {
    return this.page.evaluate(readMirror, "[id][role]");
  }

  /**
   * @param {Name} text
   * @returns {Promise<boolean>} Whether the game says this just now, anywhere but in a field.
   */
  async shows(text) {
    return (await this.widgets()).some((it) => it.role !== "textbox" && matches(it.name, text));
  }

  /** @param {Name} text */
  async see(text) {
    await this.until(`the text ${text}`, () => this.shows(text));
  }

  /**
   * @param {string} role
   * @param {Name} name
   * @returns {Promise<Widget>}
   */
  find(role, name) {
    const isIt = (widget) => widget.role === role && matches(widget.name, name);
    return this.until(`the ${role} ${name}`, async () => (await this.widgets()).find(isIt));
  }

  /**
   * Scrolls until a widget is in view, enabled and at rest.
   * @param {string} role
   * @param {Name} name
   * @returns {Promise<Widget>}
   */
  scrollTo(role, name) {
    const isIt = (it) => it.role === role && matches(it.name, name) && !it.disabled;
    return this.until(`the ${role} ${name} to be within reach`, async () => {
      const before = (await this.widgets()).find(isIt);
      if (!before) return undefined;
      await this.settle();
      const widgets = await this.widgets();
      const widget = widgets.find(isIt);
      if (widget?.x !== before.x || widget.y !== before.y) return undefined;
      if (!widget.clipped) return widget;
      const grip = gripFor(widget, widgets);
      if (grip) await this.pointer.scroll(grip, widget.y - grip.y);
    });
  }

  /**
   * @param {string} role
   * @param {Name} name
   */
  async click(role, name) {
    await this.pointer.click(await this.scrollTo(role, name));
    await this.settle();
  }

  /**
   * Clicks a button, by its message.
   * @param {string} id
   * @param {Arguments} [values]
   */
  press(id, values) {
    return this.click("button", this.say(id, values));
  }

  /**
   * Clicks a choice, a tile or a tab, by its message.
   * @param {string} id
   */
  choose(id) {
    return this.click("radio", this.say(id));
  }

  /**
   * Turns a switch on or off, by its message.
   * @param {string} id
   * @param {boolean} isOn
   */
  async turn(id, isOn) {
    const isRight = async () => (await this.find("checkbox", this.say(id))).checked === isOn;
    if (!(await isRight())) await this.click("checkbox", this.say(id));
    await this.until(`the switch ${id} to turn`, isRight);
  }

  /**
   * Clicks a field, by its message, and adds to its text.
   * @param {string} id
   * @param {string} text
   * @param {Arguments} [values]
   */
  async type(id, text, values) {
    await this.click("textbox", this.say(id, values));
    const hasEditor = () => document.activeElement.classList.contains("editor");
    await this.until("the keyboard", () => this.page.evaluate(hasEditor));
    await this.page.keyboard.type(text);
    await this.settle();
  }

  /** @param {import("puppeteer-core").KeyInput} name */
  async key(name) {
    await this.page.keyboard.press(name);
    await this.settle();
  }

  /**
   * Presses a button, and picks this file in the browser's dialog.
   * @param {string} id
   * @param {string} path
   */
  async upload(id, path) {
    const button = await this.scrollTo("button", this.say(id));
    // Firefox's driver cancels the dialog before it hands over the file.
    await this.page.evaluate(() => addEventListener("cancel", (it) => it.stopPropagation(), true));
    const asked = this.page.waitForFileChooser();
    const [chooser] = await Promise.all([asked, this.pointer.click(button)]);
    await chooser.accept([path]);
  }

  /**
   * @param {string} name
   * @returns {Promise<string>} Its path, once the browser has saved it.
   */
  downloaded(name) {
    const { downloads } = this.browser;
    return this.until(`the download ${name}`, () => {
      const names = readdirSync(downloads);
      const isWhole = names.includes(name) && !names.some((it) => /\.(part|crdownload)$/.test(it));
      return isWhole && statSync(join(downloads, name)).size > 0 && join(downloads, name);
    });
  }

  /** @param {string} path A PNG file. */
  async screenshot(path) {
    mkdirSync(dirname(path), { recursive: true });
    await this.page.bringToFront();
    await this.page.evaluate(settle);
    await this.page.screenshot({ path, captureBeyondViewport: false });
  }
}

/**
 * @param {string} text
 * @param {Name} name
 * @returns {boolean}
 */
function matches(text, name) {
  return typeof name === "string" ? text === name : name.test(text);
}

/**
 * A widget in view by which the target's list can be scrolled. The mirror does not say where a list
 * ends, but one that is scrolled down goes straight on after its hidden rows.
 * @param {Widget} target
 * @param {Widget[]} widgets
 * @returns {Widget | undefined}
 */
function gripFor(target, widgets) {
  // A field and a slider take a drag for themselves, and some texts have no place.
  const isPlain = (it) => it.width > 1 && !["textbox", "slider", "group"].includes(it.role);
  const rows = widgets.filter((it) => it === target || isPlain(it));
  const at = rows.indexOf(target);
  const next = rows.findIndex((it, index) => index > at && !it.clipped);
  const gap = next < 0 ? Infinity : rows[next].y - rows[next - 1].y;
  return gap > 0 && gap < ROW_GAP ? rows[next] : rows.slice(0, at).findLast((it) => !it.clipped);
}
