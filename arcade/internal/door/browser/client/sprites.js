// Draws the sprites, and plays their motion at the display's rate. Only what has changed is drawn again.

import { contextOf } from "./dom.js";
import { stretches } from "./grid.js";
import { ease, poseAt, rest } from "./motion.js";
import { bitmapOf, drawPlate, drawVeil, rounded } from "./pictures.js";
import { grip } from "./protocol.js";

/** @typedef {import("./protocol.js").Rect} Rect */
/** @typedef {import("./protocol.js").Sprite} Sprite */
/** @typedef {import("./motion.js").Pose} Pose */
/**
 * Where a sprite is, in the canvas's pixels. bounds allows for its size and turn.
 * @typedef {{pose: Pose, box: Rect, bounds: Rect}} Seen
 */

/** @type {(a: Rect, b: Rect) => boolean} */
const overlap = (a, b) => a.X < b.X + b.W && b.X < a.X + a.W && a.Y < b.Y + b.H && b.Y < a.Y + a.H;

/** @type {(a: Rect, b: Rect) => boolean} */
const holds = (a, b) => b.X >= a.X && b.Y >= a.Y && b.X + b.W <= a.X + a.W && b.Y + b.H <= a.Y + a.H;

/** @type {(a: Rect | undefined, b: Rect) => Rect} */
function union(a, b) {
  if (!a) return b;
  const X = Math.min(a.X, b.X), Y = Math.min(a.Y, b.Y);
  return { X, Y, W: Math.max(a.X + a.W, b.X + b.W) - X, H: Math.max(a.Y + a.H, b.Y + b.H) - Y };
}

/** @type {(a: Pose, b: Pose) => boolean} */
const samePose = (a, b) => a.x === b.x && a.y === b.y && a.grow === b.grow && a.fade === b.fade && a.turn === b.turn;

/**
 * Lets the server's motion of a gem go on from where a finger has already taken it.
 * @param {Sprite[]} before
 * @param {Sprite[]} after
 * @returns {void}
 */
export function handOver(before, after) {
  const near = (/** @type {number} */ a, /** @type {number} */ b) => Math.abs(a - b) < 0.1;
  for (const old of before.filter((sprite) => sprite.held && !after.includes(sprite))) {
    const pose = poseAt(old.motion, performance.now()) ?? rest;
    for (const { picture, box, motion } of after.filter((sprite) => sprite.grip === grip.loose && !sprite.held)) {
      if (!motion || picture !== old.picture) continue;
      if (!near(box.X + motion.from.x, old.box.X) || !near(box.Y + motion.from.y, old.box.Y)) continue;
      if (motion.ease === ease.returning) motion.to = rest;
      motion.from = { ...rest, x: motion.from.x + pose.x, y: motion.from.y + pose.y };
      motion.ease = ease.slowing;
      break;
    }
  }
}

/**
 * Parts the sprites that lie still under all else, such as scenery and tiles, from the rest. On a canvas
 * of their own they need no drawing while gems move. What cuts or tints them is among both.
 * @param {Sprite[]} sprites
 * @returns {{ground: Sprite[], above: Sprite[]}}
 */
export function partGround(sprites) {
  const first = sprites.findIndex((sprite) => sprite.motion || sprite.grip === grip.loose);
  const above = first < 0 ? [] : sprites.slice(first);
  const covers = above.filter(({ picture }) => picture.veil || picture.plate?.Hollow);
  return { ground: [...sprites.slice(0, sprites.length - above.length), ...covers], above };
}

export class Sprites {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./protocol.js").Frame} frame
   * @param {import("./grid.js").Grid} grid
   */
  constructor(canvas, frame, grid) {
    this.context = contextOf(canvas);
    this.frame = frame;
    this.grid = grid;
    /** @type {Map<Sprite, Seen>} */
    this.seen = new Map();
  }

  /** @returns {void} */
  forget() {
    this.seen = new Map();
  }

  /**
   * Rounds a box to the canvas's pixels. Sizes go up, so that tiles leave no seam.
   * @type {(box: Rect) => Rect}
   */
  pixels({ X, Y, W, H }) {
    const { density } = this.grid;
    return { X: Math.round(X * density), Y: Math.round(Y * density), W: Math.ceil(W * density + 0.2), H: Math.ceil(H * density + 0.2) };
  }

  /** @type {(sprite: Sprite, pose: Pose) => Seen} */
  locate(sprite, pose) {
    const { box: cells, anchor } = sprite;
    const moved = { ...cells, X: cells.X + pose.x, Y: cells.Y + pose.y };
    const box = this.pixels(stretches(sprite, this.frame) ? this.grid.stretched(moved) : this.grid.rigid(moved, anchor));
    const more = Math.max((1 + pose.grow) * (pose.turn ? Math.SQRT2 : 1) - 1, 0) / 2;
    const dx = Math.ceil(box.W * more) + 1, dy = Math.ceil(box.H * more) + 1;
    return { pose, box, bounds: { X: box.X - dx, Y: box.Y - dy, W: box.W + 2 * dx, H: box.H + 2 * dy } };
  }

  /**
   * @param {Sprite[]} sprites
   * @param {number} now
   * @returns {boolean} whether anything has yet to move
   */
  draw(sprites, now) {
    const before = this.seen, c = this.context;
    /** @type {Rect | undefined} */
    let stale;
    this.seen = new Map();
    for (const sprite of sprites) {
      const pose = poseAt(sprite.motion, now), was = before.get(sprite);
      if (!pose) continue;
      const seen = was && samePose(was.pose, pose) ? was : this.locate(sprite, pose);
      this.seen.set(sprite, seen);
      if (seen === was) before.delete(sprite);
      else stale = union(stale, seen.bounds);
    }
    for (const { bounds } of before.values()) stale = union(stale, bounds);
    if (stale) {
      c.save();
      this.clip(stale);
      c.clearRect(stale.X, stale.Y, stale.W, stale.H);
      for (const [sprite, seen] of this.seen) {
        if (overlap(seen.bounds, stale)) this.drawSprite(sprite, seen);
      }
      c.restore();
    }
    return sprites.some(({ motion }) => motion && now < motion.start + motion.length);
  }

  /** @type {(box: Rect) => void} */
  clip({ X, Y, W, H }) {
    this.context.beginPath();
    this.context.rect(X, Y, W, H);
    this.context.clip();
  }

  /** @type {(sprite: Sprite, seen: Seen) => void} */
  drawSprite({ picture, box: cells, clip, anchor }, { pose, box, bounds }) {
    const c = this.context;
    if (picture.veil) return drawVeil(c, picture.veil, box);
    c.save();
    const within = clip && this.pixels(picture.plate?.Hollow ? this.grid.stretched(clip) : this.grid.rigid(clip, anchor));
    if (within && !holds(within, bounds)) this.clip(within);
    c.globalAlpha = Math.max(1 - pose.fade, 0);
    if (picture.plate) {
      drawPlate(c, picture.plate, box, this.grid.cellWidth * this.grid.density);
      if (picture.plate.Hollow) this.hollowOut(cells);
    } else if (pose.grow || pose.turn) {
      c.imageSmoothingEnabled = this.grid.density < 2; // it is slow, and on a dense display nobody sees it
      c.translate(box.X + box.W / 2, box.Y + box.H / 2);
      c.rotate(2 * Math.PI * pose.turn);
      c.scale(1 + pose.grow, 1 + pose.grow);
      c.drawImage(bitmapOf(picture, box.W, box.H), -box.W / 2, -box.H / 2);
    } else {
      c.drawImage(bitmapOf(picture, box.W, box.H), box.X, box.Y);
    }
    c.restore();
  }

  /**
   * Lets the backdrop show through all but a plate's outermost cells.
   * @type {(box: Rect) => void}
   */
  hollowOut({ X, Y, W, H }) {
    const inside = this.pixels(this.grid.stretched({ X: Math.ceil(X), Y: Math.ceil(Y), W: Math.ceil(W) - 2, H: Math.ceil(H) - 2 }));
    const hole = { X: inside.X + 1, Y: inside.Y + 1, W: inside.W - 3, H: inside.H - 3 };
    // The backdrop smooths corners away, and what lies behind the card would show in square ones.
    this.context.clip(rounded(hole, 0.8 * this.grid.cellWidth * this.grid.density));
    this.context.clearRect(hole.X, hole.Y, hole.W, hole.H);
  }

  /**
   * Returns the top sprite that can be pressed at a point, in CSS pixels.
   * @type {(x: number, y: number) => Sprite | undefined}
   */
  at(x, y) {
    const point = { X: x, Y: y, W: 0.01, H: 0.01 };
    return [...this.frame.sprites].reverse().find((sprite) => sprite.grip && overlap(this.grid.rigid(sprite.box, sprite.anchor), point));
  }
}
