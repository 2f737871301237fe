// Draws the art that the server describes, at whatever size the screen needs.

import { contextOf, css } from "./dom.js";

/** @typedef {string | [from: string, to: string, x1: number, y1: number, x2: number, y2: number, round: boolean]} Paint */
/** @typedef {{path: string, paint: Paint, width?: number, clip?: string}} Shape */
/** @typedef {{Fill: number, Edge: number, Hollow: boolean, Button: boolean}} Plate */
/** @typedef {{Color: number, Percent: number}} Veil */
/** @typedef {{shapes?: Shape[] | null, plate?: Plate, veil?: Veil}} Picture */
/** @typedef {import("./protocol.js").Rect} Rect */

const side = 100;
const mostSizes = 8;

/** @type {WeakMap<Picture, Map<string, HTMLCanvasElement>>} */
let bitmaps = new WeakMap();

/** @returns {void} */
export function forgetBitmaps() {
  bitmaps = new WeakMap();
}

/** @type {(c: CanvasRenderingContext2D, paint: Paint) => string | CanvasGradient} */
function styleOf(c, paint) {
  if (typeof paint === "string") return paint;
  const [from, to, x1, y1, x2, y2, round] = paint;
  const blend = round
    ? c.createRadialGradient(x1, y1, 0, x1, y1, Math.hypot(x2 - x1, y2 - y1))
    : c.createLinearGradient(x1, y1, x2, y2);
  blend.addColorStop(0, from);
  blend.addColorStop(1, to);
  return blend;
}

/** @type {(c: CanvasRenderingContext2D, shape: Shape) => void} */
function drawShape(c, { path, paint, width, clip }) {
  c.save();
  if (clip) c.clip(new Path2D(clip), "evenodd");
  if (width) {
    Object.assign(c, { strokeStyle: styleOf(c, paint), lineWidth: width, lineCap: "round", lineJoin: "round" });
    c.stroke(new Path2D(path));
  } else {
    c.fillStyle = styleOf(c, paint);
    c.fill(new Path2D(path), "evenodd");
  }
  c.restore();
}

/**
 * Returns a picture as so many pixels. Each size is drawn once.
 * @param {Picture} picture
 * @param {number} width
 * @param {number} height
 * @returns {HTMLCanvasElement}
 */
export function bitmapOf(picture, width, height) {
  const sizes = bitmaps.get(picture) ?? new Map();
  const key = `${width} ${height}`;
  if (sizes.has(key)) return sizes.get(key);
  if (sizes.size === mostSizes) sizes.clear();
  const bitmap = Object.assign(document.createElement("canvas"), { width, height });
  const c = contextOf(bitmap);
  c.scale(width / side, height / side);
  picture.shapes?.forEach((shape) => drawShape(c, shape));
  bitmaps.set(picture, sizes.set(key, bitmap));
  return bitmap;
}

/** @type {(box: Rect, radius: number) => Path2D} */
export function rounded({ X, Y, W, H }, radius) {
  const path = new Path2D();
  const r = Math.max(Math.min(radius, W / 2, H / 2), 0);
  path.moveTo(X + r, Y);
  path.arcTo(X + W, Y, X + W, Y + H, r);
  path.arcTo(X + W, Y + H, X, Y + H, r);
  path.arcTo(X, Y + H, X, Y, r);
  path.arcTo(X, Y, X + W, Y, r);
  path.closePath();
  return path;
}

/**
 * @param {CanvasRenderingContext2D} c
 * @param {Plate} plate
 * @param {Rect} box in pixels
 * @param {number} unit the width of a cell
 * @returns {void}
 */
export function drawPlate(c, { Fill, Edge, Hollow }, box, unit) {
  const line = Edge ? Math.max(Math.round(unit / 7), 1) : 0;
  const inside = { X: box.X + line / 2, Y: box.Y + line / 2, W: box.W - line, H: box.H - line };
  const outline = rounded(inside, unit * (Hollow ? 1.2 : 0.5));
  Object.assign(c, { fillStyle: css(Fill), strokeStyle: css(Edge), lineWidth: line });
  c.fill(outline);
  if (Edge) c.stroke(outline);
}

/**
 * Tints what has been drawn in a box of pixels, or takes it away.
 * @param {CanvasRenderingContext2D} c
 * @param {Veil} veil
 * @param {Rect} box
 * @returns {void}
 */
export function drawVeil(c, { Color, Percent }, { X, Y, W, H }) {
  if (Percent === 100) return c.clearRect(X, Y, W, H);
  c.save();
  Object.assign(c, { globalCompositeOperation: "source-atop", globalAlpha: Percent / 100, fillStyle: css(Color) });
  c.fillRect(X, Y, W, H);
  c.restore();
}
