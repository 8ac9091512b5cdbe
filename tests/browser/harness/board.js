// The board in a tab: what its grid says, what its pixels show, and placing a stone.

import assert from "node:assert/strict";

import { PNG } from "pngjs";

import { readMirror } from "./probe.js";

/** @typedef {import("./probe.js").Widget} Cell */
/** @typedef {{black: string[], white: string[]}} Stones */

export class Board {
  /** @param {import("./tab.js").Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /**
   * @param {string} point Such as "h8".
   * @returns {Promise<Cell>}
   */
  cell(point) {
    const read = () => this.tab.page.evaluate(readMirror, `[data-point="${point}"]`);
    return this.tab.until(`the point ${point}`, async () => (await read())[0]);
  }

  /** @returns {Promise<Stones>} */
  async stones() {
    await this.cell("a1");
    const cells = await this.tab.page.evaluate(readMirror, '[data-stone]:not([data-stone=""])');
    const of = (color) => cells.filter((it) => it.stone === color).map((it) => it.point).sort();
    return { black: of("black"), white: of("white") };
  }

  /** @param {Stones} stones All that it is to hold. */
  async holds(stones) {
    const text = ({ black, white }) => `black:${[...black].sort()} white:${[...white].sort()}`;
    await this.tab.until(text(stones), async () => text(await this.stones()) === text(stones));
  }

  /**
   * @param {string} point
   * @returns {Promise<Cell>} Once it is in view, and the camera is at rest.
   */
  steadyCell(point) {
    return this.tab.until(`${point} to be within reach`, async () => {
      const before = await this.cell(point);
      await this.tab.settle();
      const after = await this.cell(point);
      return after.x === before.x && after.y === before.y && !after.clipped && after;
    });
  }

  /**
   * Clicks or taps a point once.
   * @param {string} point
   */
  async click(point) {
    await this.tab.pointer.click(await this.steadyCell(point));
  }

  /**
   * Places a stone. A finger must be asked to confirm it.
   * @param {string} point
   */
  async play(point) {
    await this.click(point);
    if (this.tab.hasTouch) {
      await this.tab.see(this.tab.say("confirm-tap", { point }));
      assert.equal((await this.cell(point)).stone, "", "the first tap placed a stone");
      await this.click(point);
    }
    await this.tab.until(`a stone on ${point}`, async () => (await this.cell(point)).stone);
  }

  /**
   * What a screenshot shows at these points.
   * @param {string[]} points
   * @returns {Promise<string[]>} Each is "black", "white", "wood" or a colour that is none of them.
   */
  async looksAt(points) {
    const cells = await Promise.all(points.map((point) => this.cell(point)));
    const bytes = await this.tab.page.screenshot({ captureBeyondViewport: false });
    const picture = PNG.sync.read(Buffer.from(bytes));
    const scale = picture.width / this.tab.page.viewport().width;
    return cells.map((cell) => nameOf(colorOf(cell, picture, scale)));
  }
}

/**
 * The median over the middle of a cell, which passes over lines, marks and highlights.
 * @param {Cell} cell
 * @param {PNG} picture
 * @param {number} scale
 * @returns {number[]}
 */
function colorOf({ x, y, width }, picture, scale) {
  const offsets = [-0.25, -0.15, 0.15, 0.25].map((share) => share * width);
  const pixel = (length) => Math.floor(length * scale);
  const starts = offsets.flatMap((down) =>
    offsets.map((right) => 4 * (pixel(y + down) * picture.width + pixel(x + right))),
  );
  return [0, 1, 2].map((channel) => {
    const values = starts.map((start) => picture.data[start + channel]).sort((a, b) => a - b);
    return values[values.length / 2];
  });
}

/**
 * @param {number[]} color
 * @returns {string}
 */
function nameOf([red, green, blue]) {
  if (red > 110 && red - blue > 50) return "wood";
  if (Math.max(red, green, blue) < 100) return "black";
  if (Math.min(red, green, blue) > 130) return "white";
  return `rgb(${red}, ${green}, ${blue})`;
}
