// Shows what can be done on a screen as buttons for a finger, and a stick where a figure is steered.

import { element } from "./dom.js";
import { sequences } from "./keyboard.js";

/** @typedef {import("./keyboard.js").Send} Send */

// In milliseconds, as a keyboard repeats.
const repeatTime = 70;
// In CSS pixels: how far the stick must lean to count, and how far it can.
const deadZone = 12, reach = 40;

/**
 * Makes the stick send the arrow that it leans to, for as long as it does.
 * @param {Send} send
 * @returns {void}
 */
export function followStick(send) {
  const stick = element("stick", HTMLElement), knob = element("knob", HTMLElement);
  let way = "", timer = 0;
  /** @type {(x: number, y: number) => void} */
  const lean = (x, y) => {
    const far = Math.hypot(x, y), part = Math.min(reach / (far || 1), 1);
    const axis = Math.abs(x) > Math.abs(y) ? ["left", "right"][Number(x > 0)] : ["up", "down"][Number(y > 0)];
    const next = far < deadZone ? "" : axis;
    knob.style.transform = `translate(${x * part}px, ${y * part}px)`;
    if (next === way) return;
    way = next;
    clearInterval(timer);
    if (!way) return;
    const step = () => (stick.hidden ? lean(0, 0) : send(sequences[way] ?? ""));
    timer = setInterval(step, repeatTime);
    step();
  };
  /** @type {(event: PointerEvent) => void} */
  const follow = ({ clientX, clientY }) => {
    const { left, top, width, height } = stick.getBoundingClientRect();
    lean(clientX - left - width / 2, clientY - top - height / 2);
  };
  stick.addEventListener("pointerdown", (event) => {
    stick.setPointerCapture(event.pointerId);
    follow(event);
  });
  stick.addEventListener("pointermove", (event) => stick.hasPointerCapture(event.pointerId) && follow(event));
  for (const end of ["pointerup", "pointercancel"]) stick.addEventListener(end, () => lean(0, 0));
  stick.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Gives each key a button that says what it does.
 * @param {import("./protocol.js").Controls} controls
 * @param {Send} send
 * @returns {void}
 */
export function showKeys({ keys, stick }, send) {
  const bar = element("keys", HTMLElement);
  element("stick", HTMLElement).hidden = !stick;
  // A button that is replaced between a press and its release would be lost.
  if (bar.dataset.keys === String(keys)) return;
  bar.dataset.keys = String(keys);
  bar.replaceChildren(...(keys ?? []).map(([name, does]) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: does });
    const press = () => send(sequences[name] ?? name);
    button.dataset.key = name;
    // A second finger makes no click, and a player holds the stick with the first.
    button.addEventListener(stick && name === "space" ? "pointerdown" : "pointerup", press);
    button.addEventListener("click", (event) => event.detail === 0 && press()); // from a keyboard or a screen reader
    button.addEventListener("mousedown", (event) => event.preventDefault()); // the keyboard stays up
    return button;
  }));
}
