// Says where cells lie on the page. Under a finger, a row that can be pressed grows, and idle rows give way.

import { touch } from "./dom.js";
import { attr } from "./protocol.js";
import { isShape } from "./shapes.js";

/** @typedef {import("./protocol.js").Rect} Rect */
/** @typedef {import("./protocol.js").Frame} Frame */
/** @typedef {import("./protocol.js").Controls} Controls */
/** @typedef {import("./protocol.js").Sprite} Sprite */

/** In CSS pixels: the least size of anything that a finger presses. */
export const fingertip = 44;
/** A cell's height by its width. */
export const aspect = touch ? 2.2 : 2;

// The server draws from 40×20 to 240×80 cells, and most screens are at their best from 80×24.
const fewest = { columns: 40, rows: 20 };
const most = { columns: 240, rows: 80 };
const usual = { columns: 80, rows: 24 };
const phoneColumns = 42;
// In CSS pixels.
const narrowBelow = 680, narrowestCell = 8.5, widestCell = 15;
const firstDensity = devicePixelRatio;

/** @type {(width: number, height: number) => number} */
function cellWidthFor(width, height) {
  // Zooming in makes the page fewer CSS pixels wide. The cells keep their size in those, and so grow.
  const zoom = Math.max(devicePixelRatio / firstDensity, 1);
  const columns = width * zoom < narrowBelow ? phoneColumns : usual.columns;
  const snug = zoom * Math.min(width / columns, height / usual.rows / aspect);
  const wanted = Math.min(Math.max(snug, narrowestCell), widestCell);
  return Math.max(Math.min(wanted, width / fewest.columns, height / fewest.rows / aspect), 1);
}

/**
 * Reports whether a sprite follows its rows as they grow and shrink: a veil, a card's edge, a button, or scenery as wide as the page.
 * @type {(sprite: Sprite, frame: Frame) => boolean}
 */
export const stretches = ({ picture, box }, frame) =>
  Boolean(picture.veil || picture.plate?.Hollow || picture.plate?.Button || (picture.shapes && box.W >= frame.columns));

export class Grid {
  constructor() {
    // All in CSS pixels.
    this.cellWidth = 8;
    this.cellHeight = 16;
    this.room = 0;
    /** The top of each row, and the foot of the last. */
    this.tops = [0];
    /** A canvas has so many pixels to each of CSS. */
    this.density = 1;
  }

  /**
   * Sizes the cells for a box, and returns the grid that fits it.
   * @param {number} width
   * @param {number} height
   * @returns {string} columns and rows
   */
  fit(width, height) {
    const count = (/** @type {number} */ length) => Math.floor(length + 0.01);
    this.cellWidth = width / Math.ceil(width / cellWidthFor(width, height) - 0.01) || 1;
    this.cellHeight = aspect * this.cellWidth;
    this.room = height;
    // The footer of keys has no height under a finger.
    const rows = count(height / this.cellHeight) + (touch ? 1 : 0);
    return `${Math.min(count(width / this.cellWidth), most.columns)} ${Math.min(rows, most.rows)}`;
  }

  /** @type {(frame: Frame, controls: Controls) => void} */
  layOut(frame, controls) {
    const heights = new Array(frame.rows).fill(this.cellHeight);
    if (touch) this.makeRoomForFingers(heights, frame, controls);
    this.tops = [0];
    heights.forEach((height, y) => this.tops.push(this.tops[y] + height));
  }

  /** @type {(heights: number[], frame: Frame, controls: Controls) => void} */
  makeRoomForFingers(heights, frame, { buttons, fields, boards }) {
    heights[frame.rows - 1] = 0;
    const busy = new Set([0, frame.rows - 1]);
    const occupy = (/** @type {Rect} */ { Y, H }) => {
      for (let y = Math.floor(Y); y < Y + H; y++) busy.add(y);
    };
    for (const box of [...(buttons ?? []), ...(fields ?? [])]) {
      occupy(box);
      for (let y = Math.max(box.Y, 0); y < Math.min(box.Y + box.H, frame.rows - 1); y++) {
        heights[y] = Math.max(heights[y], fingertip / box.H);
      }
    }
    boards?.forEach(occupy);
    frame.sprites.filter((sprite) => sprite.picture.shapes && !stretches(sprite, frame)).forEach((sprite) => occupy(sprite.box));
    const blank = [], scenic = [];
    for (let y = 0; y < frame.rows; y++) {
      const row = frame.row(y);
      if (row.some((cell) => cell && cell.text !== " " && cell.attr & attr.large)) occupy({ X: 0, Y: y - 1, W: 0, H: 3 });
    }
    for (let y = 0; y < frame.rows; y++) {
      const row = frame.row(y);
      if (busy.has(y) || row.some((cell) => /[\p{L}\p{N}]/u.test(cell?.text ?? ""))) continue;
      if (row.some((cell) => cell && isShape(cell.text))) scenic.push(y);
      else blank.push(y);
    }
    this.shrink(heights, blank, 0.7);
    this.shrink(heights, scenic, 0.35);
    heights[0] += Math.min(Math.max(this.room - heights.reduce((sum, height) => sum + height, 0), 0), this.cellHeight);
  }

  /**
   * Takes as much from some rows as the page is too long, but at most a part of each.
   * @type {(heights: number[], rows: number[], part: number) => void}
   */
  shrink(heights, rows, part) {
    const excess = heights.reduce((sum, height) => sum + height, 0) - this.room;
    for (const y of rows) heights[y] -= Math.min(Math.max(excess, 0) / rows.length, part * this.cellHeight);
  }

  /** @returns {number} */
  get height() {
    return this.tops[this.tops.length - 1];
  }

  /**
   * Returns how far down a row is, which need not be a whole one.
   * @type {(row: number) => number}
   */
  top(row) {
    const y = Math.max(Math.min(Math.floor(row), this.tops.length - 2), 0);
    return this.tops[y] + (row - y) * ((this.tops[y + 1] ?? 0) - this.tops[y]);
  }

  /**
   * Returns the pixels of a box of cells, whatever the heights of its rows.
   * @type {(box: Rect) => Rect}
   */
  stretched({ X, Y, W, H }) {
    return { X: X * this.cellWidth, Y: this.top(Y), W: W * this.cellWidth, H: this.top(Y + H) - this.top(Y) };
  }

  /**
   * Returns the pixels of a sprite's box, which keeps its shape, and its distance from those that share its anchor.
   * @type {(box: Rect, anchor: number) => Rect}
   */
  rigid({ X, Y, W, H }, anchor) {
    const { cellWidth, cellHeight } = this;
    return { X: X * cellWidth, Y: this.top(anchor) + (Y - anchor) * cellHeight, W: W * cellWidth, H: H * cellHeight };
  }

  /**
   * Returns the cell at a point, or the nearest.
   * @type {(x: number, y: number) => {x: number, y: number}}
   */
  cellAt(x, y) {
    const below = this.tops.findIndex((top) => top > y);
    return { x: Math.max(Math.floor(x / this.cellWidth), 0), y: Math.max((below < 0 ? this.tops.length - 1 : below) - 1, 0) };
  }
}
