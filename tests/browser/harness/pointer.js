// The player's hand: a mouse or a finger, with the browser's real events.

/** @typedef {{x: number, y: number}} Place */
/** @typedef {import("./tab.js").Tab} Tab */

/** A shorter stroke would be a tap. */
const LEAST_SWIPE = 40;
const SWIPE_STEPS = 3;
/** How far each finger starts from the middle of a pinch. */
const PINCH_REACH = 30;

export class Mouse {
  /** @param {Tab} tab */
  constructor(tab) {
    this.mouse = tab.page.mouse;
  }

  /** @param {Place} at */
  async click({ x, y }) {
    await this.mouse.click(x, y);
  }

  /**
   * @param {Place} at
   * @param {number} distance Positive to see what lies below.
   */
  async scroll({ x, y }, distance) {
    await this.mouse.move(x, y);
    await this.mouse.wheel({ deltaY: Math.round(distance) });
  }
}

export class Finger {
  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
    this.screen = tab.page.touchscreen;
  }

  /** @param {Place} at */
  async click({ x, y }) {
    await this.screen.tap(x, y);
  }

  /**
   * It goes as far as the screen allows, and rests before it lifts so that nothing flies on.
   * @param {Place} at
   * @param {number} distance Positive to see what lies below.
   */
  async scroll({ x, y }, distance) {
    const wanted = y - Math.sign(distance) * Math.max(Math.abs(distance), LEAST_SWIPE);
    const end = Math.min(Math.max(wanted, 1), this.tab.page.viewport().height - 1);
    const touch = await this.screen.touchStart(x, y);
    for (let step = 1; step <= SWIPE_STEPS; step++) {
      await touch.move(x, y + ((end - y) * step) / SWIPE_STEPS);
    }
    await this.tab.settle();
    await touch.end();
  }

  /**
   * Puts two fingers down on either side of a place, and moves them apart.
   * @param {Place} at
   * @param {number} factor How much their distance grows.
   */
  async pinch({ x, y }, factor) {
    const left = await this.screen.touchStart(x - PINCH_REACH, y);
    const right = await this.screen.touchStart(x + PINCH_REACH, y);
    for (let step = 1; step <= SWIPE_STEPS; step++) {
      const reach = PINCH_REACH * (1 + ((factor - 1) * step) / SWIPE_STEPS);
      await left.move(x - reach, y);
      await right.move(x + reach, y);
    }
    await this.tab.settle();
    await left.end();
    await right.end();
    await this.tab.settle();
  }
}
