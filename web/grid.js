// The board for screen readers: an invisible grid, with a cell centred on each point.

import { create, place, setAttributes, throttled } from "./overlay.js";

/** @typedef {{name: string, cells: {point: string, name: string, stone: string}[]}} Grid */

/** For each cell: its x and y, its side, and 1 if it is out of view. */
const NUMBERS_A_CELL = 4;

const element = create("div", { position: "fixed", inset: "0" });
/** @type {HTMLElement | null} */
let root = null;
/** @type {Grid | null} */
let grid = null;
/** @type {HTMLElement[]} Row by row from a1, as the game lists them. */
let cells = [];
let places = new Float32Array();
let hasMoved = false;
/** @type {string[]} */
const chosen = [];

/**
 * @param {HTMLElement} parent
 * @param {() => void} wake
 */
export function startGrid(parent, wake) {
  root = parent;
  element.addEventListener("click", (event) => {
    const { point } = event.target.dataset;
    if (!point) return;
    chosen.push(point);
    wake();
  });
}

/** @param {string} json A `Grid`, or null while no board is on show. */
export function showGrid(json) {
  grid = JSON.parse(json);
  update();
}

/** @param {Float32Array} numbers A view of the game's memory, good only during this call. */
export function placeCells(numbers) {
  places = numbers.slice();
  hasMoved = true;
  update();
}

/** @returns {string | undefined} The oldest point that a reader has chosen, and the game not seen. */
export function takePoint() {
  return chosen.shift();
}

const update = throttled(() => {
  if (!grid) return element.remove();
  if (cells.length !== grid.cells.length) build(Math.sqrt(grid.cells.length));
  setAttributes(element, { role: "grid", "aria-label": grid.name });
  for (const [index, { point, name, stone }] of grid.cells.entries()) {
    setAttributes(cells[index], { "aria-label": name, "data-point": point, "data-stone": stone });
    if (!hasMoved) continue;
    const [x, y, side, isOut] = places.subarray(index * NUMBERS_A_CELL);
    place(cells[index], [x - side / 2, y - side / 2, side, side]);
    setAttributes(cells[index], { "data-clipped": isOut === 1 || null });
  }
  hasMoved = false;
  if (!element.isConnected) root?.append(element);
});

/** @param {number} lines */
function build(lines) {
  element.replaceChildren();
  cells = [];
  hasMoved = true;
  for (let line = 0; line < lines; line += 1) {
    const row = create("div", {});
    row.setAttribute("role", "row");
    for (let column = 0; column < lines; column += 1) {
      const cell = create("div", { position: "fixed" });
      cell.setAttribute("role", "gridcell");
      row.append(cell);
      cells.push(cell);
    }
    // The top row is read first.
    element.prepend(row);
  }
}
