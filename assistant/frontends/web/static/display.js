// This device's theme and layout.

import { byId, recall, remember } from "./dom.js";

const SHARES = [1, 0.9, 0.8, 0.7];
const wantsContrast = matchMedia("(prefers-contrast: more)");
const wantsDark = matchMedia("(prefers-color-scheme: dark)");
const chosen = { theme: "auto", layout: "play", ...recall("localStorage", "display", {}) };

// Nobody scrolls a television, so a crowded table is drawn smaller.
export function fit() {
  const facts = byId("facts");
  for (const share of chosen.layout === "watch" ? SHARES : []) {
    facts.style.setProperty("--fit", share);
    if (facts.getBoundingClientRect().bottom + scrollY <= innerHeight) return;
  }
}

function apply() {
  const devices = wantsContrast.matches ? "contrast" : wantsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosen.theme === "auto" ? devices : chosen.theme;
  document.documentElement.dataset.layout = chosen.layout;
  fit();
}

for (const radio of byId("display").querySelectorAll("input")) {
  radio.checked = chosen[radio.name] === radio.value;
  radio.addEventListener("change", () => {
    chosen[radio.name] = radio.value;
    remember("localStorage", "display", chosen);
    apply();
  });
}
for (const query of [wantsContrast, wantsDark]) query.addEventListener("change", apply);
for (const closer of document.querySelectorAll("[data-closes]")) {
  closer.addEventListener("click", () => closer.closest("dialog").close());
}
addEventListener("resize", fit);
byId("open-display").addEventListener("click", () => byId("display").showModal());
apply();
