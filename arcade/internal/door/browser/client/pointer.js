// Turns the mouse and fingers into what a terminal's mouse would send.

/** @typedef {import("./screen.js").Rect} Rect */
/** @typedef {{x: number, y: number}} Point */

const press = 0, drag = 32, wheelUp = 64, wheelDown = 65;
// In CSS pixels: how far a finger or a wheel goes for one step of a list.
const swipeStep = 24, wheelStep = 50;

/** @type {(boxes: Rect[] | null, at: Point) => boolean} */
const within = (boxes, { x, y }) => (boxes ?? []).some((box) => x >= box.X && x < box.X + box.W && y >= box.Y && y < box.Y + box.H);

/**
 * On a board a finger is the mouse, so a swipe swaps. Elsewhere a swipe scrolls and a tap clicks.
 * @param {import("./screen.js").Screen} screen
 * @param {() => import("./screen.js").Controls} controls
 * @param {import("./keyboard.js").Send} send
 * @param {() => void} type brings up the keyboard
 * @returns {void}
 */
export function followPointer(screen, controls, send, type) {
  const { canvas } = screen;
  /** @type {(button: number, at: Point, end?: string) => void} */
  const report = (button, { x, y }, end = "M") => send(`\x1b[<${button};${x + 1};${y + 1}${end}`);
  /** @type {{id: number, at: Point, pressed: boolean, scrolled: boolean, y: number} | undefined} */
  let grip;
  let wheel = 0;

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const at = screen.cellAt(event);
    grip = { id: event.pointerId, at, pressed: event.pointerType === "mouse" || within(controls().boards, at), scrolled: false, y: event.clientY };
    canvas.setPointerCapture(event.pointerId);
    if (grip.pressed) report(press, at);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (grip?.id !== event.pointerId) return;
    const at = screen.cellAt(event);
    if (grip.pressed && (at.x !== grip.at.x || at.y !== grip.at.y)) report(drag, (grip.at = at));
    while (!grip.pressed && Math.abs(event.clientY - grip.y) >= swipeStep) {
      const down = event.clientY > grip.y;
      report(down ? wheelUp : wheelDown, at);
      Object.assign(grip, { scrolled: true, y: grip.y + (down ? swipeStep : -swipeStep) });
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    if (grip?.id !== event.pointerId) return;
    if (!grip.pressed && !grip.scrolled) report(press, grip.at);
    if (!grip.scrolled) report(press, grip.at, "m");
    grip = undefined;
  });
  canvas.addEventListener("click", (event) => {
    // A field is one row high, which a finger easily misses.
    const fields = controls().fields?.map((box) => ({ ...box, Y: box.Y - 1, H: box.H + 2 })) ?? null;
    if (within(fields, screen.cellAt(event)) || (fields && !matchMedia("(pointer: coarse)").matches)) type();
  });
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey || Math.abs((wheel += event.deltaY)) < wheelStep) return;
    report(wheel < 0 ? wheelUp : wheelDown, screen.cellAt(event));
    wheel = 0;
  }, { passive: true });
}
