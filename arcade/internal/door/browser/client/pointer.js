// Turns the mouse and fingers into what a terminal's mouse would send.

import { touch } from "./dom.js";
import { fingertip } from "./grid.js";
import { glide, rest } from "./motion.js";
import { grip } from "./protocol.js";

/** @typedef {import("./protocol.js").Rect} Rect */
/** @typedef {import("./protocol.js").Sprite} Sprite */
/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {(button: number, cell: Point, end?: string) => void} Report */
/**
 * What a pointer does from its press on. move is given the point and how far that is from the press, in CSS pixels.
 * @typedef {{move: (at: Point, by: Point) => void, end: (cancelled: boolean) => void}} Gesture
 */

const button = { press: 0, drag: 32, wheelUp: 64, wheelDown: 65 };
// In CSS pixels: how far a tap may slip, and how far a finger or a wheel goes for one step of a list.
const slip = 10, swipeStep = 32, wheelStep = 50;
// The part of a tile that a gem must be dragged to be swapped.
const swapFrom = 0.4;
// In milliseconds. A gem that the server has said nothing about goes back after the last.
const followTime = 1, slideTime = 90, springTime = 160, patience = 900;

/** @type {(box: Rect, at: Point) => boolean} */
const holds = ({ X, Y, W, H }, { x, y }) => x >= X && x < X + W && y >= Y && y < Y + H;

/** @type {(box: Rect) => Point} */
const middleOf = ({ X, Y, W, H }) => ({ x: Math.floor(X + W / 2), y: Math.floor(Y + H / 2) });

/**
 * Returns the cell that a press means: the middle of a sprite, or of a button so narrow that a finger may miss it.
 * @type {(screen: Screen, at: Point) => Point}
 */
function aim({ sprites, grid, controls }, at) {
  const cell = grid.cellAt(at.x, at.y), buttons = controls.buttons ?? [];
  const target = sprites.at(at.x, at.y);
  if (buttons.some((box) => holds(box, cell))) return cell;
  if (target && controls.boards?.some((box) => holds(box, middleOf(target.box)))) return middleOf(target.box);
  const near = buttons.find((box) => {
    const more = Math.max(fingertip / grid.cellWidth - box.W, 0) / 2;
    return holds({ ...box, X: box.X - more, W: box.W + 2 * more }, { x: at.x / grid.cellWidth, y: cell.y });
  });
  return near ? middleOf(near) : cell;
}

/**
 * Reports each place that a pointer passes.
 * @type {(screen: Screen, report: Report, start: Point) => Gesture}
 */
function track(screen, report, start) {
  let cell = aim(screen, start);
  report(button.press, cell);
  return {
    move(at) {
      const next = aim(screen, at);
      if (next.x !== cell.x || next.y !== cell.y) report(button.drag, next);
      cell = next;
    },
    end: () => report(button.press, cell, "m"),
  };
}

/**
 * Lets a gem follow the pointer at once. Far enough, it changes places with its neighbour, and only then is the server told.
 * @type {(screen: Screen, report: Report, gem: Sprite) => Gesture}
 */
function swap(screen, report, gem) {
  const { box } = gem, { W: width, H: height, X: left, Y: top } = screen.grid.rigid(box, gem.anchor);
  /** @type {Sprite | undefined} */
  let other;
  let done = false;
  /** @type {(sprite: Sprite | undefined, x: number, y: number, time: number) => void} */
  const send = (sprite, x, y, time) => {
    if (!sprite) return;
    Object.assign(sprite, { held: true, motion: glide(sprite.motion, { ...rest, x: x * box.W, y: y * box.H }, time) });
    screen.requestDraw();
  };
  const springBack = () => [gem, other].filter((sprite) => sprite?.held).forEach((sprite) => send(sprite, 0, 0, springTime));
  report(button.press, middleOf(box));
  return {
    move(_, by) {
      if (done) return;
      const across = Math.abs(by.x) >= Math.abs(by.y);
      const x = across ? by.x / width : 0, y = across ? 0 : by.y / height;
      const dx = Math.sign(x), dy = Math.sign(y);
      const beside = screen.sprites.at(left + (dx + 0.5) * width, top + (dy + 0.5) * height);
      if (beside !== other) send(other, 0, 0, slideTime);
      other = beside?.grip === grip.loose && beside !== gem ? beside : undefined;
      done = Math.abs(x + y) >= swapFrom;
      send(gem, done ? dx : x, done ? dy : y, done ? slideTime : followTime);
      send(other, done ? -dx : -x, done ? -dy : -y, done ? slideTime : followTime);
      if (!done) return;
      report(button.drag, middleOf({ ...box, X: box.X + dx * box.W, Y: box.Y + dy * box.H }));
      if (other) setTimeout(springBack, patience);
      else springBack();
    },
    end(cancelled) {
      if (!done) springBack();
      if (!cancelled) report(button.press, middleOf(box), "m");
    },
  };
}

/**
 * Scrolls the page under a finger and, from its end on, the server's list. A finger that stays put taps.
 * @type {(screen: Screen, report: Report, start: Point) => Gesture}
 */
function swipe(screen, report, start) {
  const cell = aim(screen, start), { view } = screen;
  let moved = false, last = 0, owed = 0;
  return {
    move(_, by) {
      moved = moved || Math.hypot(by.x, by.y) > slip;
      if (!moved) return;
      const wanted = view.scrollTop + last - by.y;
      view.scrollTop = wanted;
      last = by.y;
      owed = Math.abs(wanted - view.scrollTop) < 1 ? owed : owed + wanted - view.scrollTop;
      for (; Math.abs(owed) >= swipeStep; owed -= Math.sign(owed) * swipeStep) {
        report(owed > 0 ? button.wheelDown : button.wheelUp, cell);
      }
    },
    end(cancelled) {
      if (moved || cancelled) return;
      report(button.press, cell);
      report(button.press, cell, "m");
    },
  };
}

/** @type {(screen: Screen, report: Report, event: PointerEvent) => Gesture} */
function begin(screen, report, event) {
  const at = screen.pointOf(event), cell = aim(screen, at), sprite = screen.sprites.at(at.x, at.y);
  const within = (/** @type {Rect[] | null} */ boxes) => boxes?.some((box) => holds(box, cell));
  const onBoard = within(screen.controls.boards) && !within(screen.controls.buttons);
  if (onBoard && sprite?.grip === grip.loose) return swap(screen, report, sprite);
  return (onBoard || event.pointerType === "mouse" ? track : swipe)(screen, report, at);
}

/**
 * @param {Screen} screen
 * @param {import("./keyboard.js").Send} send
 * @param {() => void} type brings up the keyboard
 * @returns {void}
 */
export function followPointer(screen, send, type) {
  const { page, grid } = screen;
  /** @type {Report} */
  const report = (code, { x, y }, end = "M") => send(`\x1b[<${code};${x + 1};${y + 1}${end}`);
  const cellOf = (/** @type {MouseEvent} */ event) => grid.cellAt(screen.pointOf(event).x, screen.pointOf(event).y);
  /** @type {{id: number, x: number, y: number, gesture: Gesture} | undefined} */
  let held;
  let wheel = 0;

  page.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    held = { id: event.pointerId, x: event.clientX, y: event.clientY, gesture: begin(screen, report, event) };
    page.setPointerCapture(event.pointerId);
  });
  page.addEventListener("pointermove", (event) => {
    if (held?.id === event.pointerId) held.gesture.move(screen.pointOf(event), { x: event.clientX - held.x, y: event.clientY - held.y });
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    page.addEventListener(end, (event) => {
      if (held?.id !== event.pointerId) return;
      held.gesture.end(end === "pointercancel");
      held = undefined;
    });
  }
  page.addEventListener("click", (event) => {
    if (screen.controls.fields?.some((box) => !touch || holds(box, cellOf(event)))) type();
  });
  page.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    wheel += event.deltaY;
    if (Math.abs(wheel) < wheelStep) return;
    report(wheel < 0 ? button.wheelUp : button.wheelDown, cellOf(event));
    wheel = 0;
  }, { passive: true });
}
