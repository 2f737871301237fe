// Makes the browser's Back do what Esc does, on every screen that has somewhere to go back to.

import { sequences } from "./keyboard.js";

/**
 * Keeps one entry of history for Back to use up. From the first screen, Back leaves the page.
 * @param {import("./keyboard.js").Send} send
 * @returns {(canGoBack: boolean) => void} to be told of each screen
 */
export function followBack(send) {
  let possible = false;
  const arm = () => {
    if (possible && !history.state?.guard) history.pushState({ guard: true }, "");
  };
  addEventListener("popstate", () => {
    if (history.state?.guard) return;
    if (!possible) return history.back();
    send(sequences.esc ?? "");
    arm();
  });
  return (canGoBack) => {
    possible = canGoBack;
    arm();
  };
}
