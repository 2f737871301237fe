// Refreshes the parts of a page that are marked data-live, without losing the
// reader's place or keyboard focus.
"use strict";

const refreshEvery = 5000;
const toggle = document.getElementById("live");
const isOn = () => toggle.getAttribute("aria-pressed") === "true";

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const next = fresh.getElementById(part.id);
    if (!next || next.isEqualNode(part)) continue;
    const focused = part.contains(document.activeElement) && document.activeElement.href;
    part.replaceWith(next);
    [...next.querySelectorAll("a")].find((link) => link.href === focused)?.focus({ preventScroll: true });
  }
}

if (document.querySelector("[data-live]")) {
  toggle.hidden = false;
  toggle.addEventListener("click", () => toggle.setAttribute("aria-pressed", String(!isOn())));
  setInterval(() => {
    // A server that is restarting is simply asked again next time.
    if (isOn() && !document.hidden) refresh().catch(() => {});
  }, refreshEvery);
}
