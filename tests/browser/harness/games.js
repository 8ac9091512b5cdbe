// The ways into a game, and playing one as Black with the native engine's moves.

import { cli } from "./programs.js";

/** @typedef {import("./tab.js").Tab} Tab */

export class Match {
  /** @type {string[]} Both sides' moves so far. */
  moves = [];
  /** @type {string | null} As `tengen-cli judge` gives it. */
  result = null;

  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** @returns {import("./board.js").Stones} */
  get stones() {
    const of = (side) => this.moves.filter((_, index) => index % 2 === side);
    return { black: of(0), white: of(1) };
  }

  /**
   * Plays a move, and waits for the reply unless the game is over.
   * @param {string} [point] By default, the engine's choice.
   */
  async move(point) {
    const { tab } = this;
    point ??= this.moves.length === 0 ? "h8" : (await this.#ask("best", "--nodes", "20000")).move;
    await tab.board.play(point);
    await this.#add(point);
    if (this.result) return;
    const isNew = (stone) => !this.moves.includes(stone);
    const reply = async () => (await tab.board.stones()).white.find(isNew);
    await this.#add(await tab.until(`the reply to ${point}`, reply));
  }

  async playOut() {
    while (!this.result) await this.move();
  }

  /** @param {string} point */
  async #add(point) {
    this.moves.push(point);
    this.result = (await this.#ask("judge")).result;
  }

  /**
   * @param {string} command
   * @param {...string} flags
   */
  #ask(command, ...flags) {
    return cli(command, this.moves.join(""), ...flags);
  }
}

/**
 * From the menu, with its last choices: at first, Black against the easy AI.
 * @param {Tab} tab
 * @returns {Promise<Match>}
 */
export async function startSolo(tab) {
  await tab.press("menu-play");
  await tab.reaches("Game");
  return new Match(tab);
}

/**
 * From a newcomer's menu to the lobby of the host that serves the page.
 * @param {Tab} tab
 * @param {string} title The host's.
 * @param {string} name The player's.
 */
export async function joinServingHost(tab, title, name) {
  await tab.press("join-named", { name: title });
  await tab.type("your-name", name);
  await tab.key("Enter");
  await tab.reaches("Lobby");
}

/**
 * From the lobby to a game as Black against somebody who accepts.
 * @param {Tab} tab
 * @param {string} name
 * @returns {Promise<Match>}
 */
export async function challenge(tab, name) {
  await tab.click("button", new RegExp(`^${name}, `));
  await tab.press("challenge");
  await tab.choose("black");
  await tab.press("challenge-send");
  await tab.reaches("Game");
  return new Match(tab);
}
