// The chat box, the game's buttons, and the choice of a character.

import { button, byId, html, recall, redraw, remember } from "./dom.js";

let speakerKey = "";

export const speaker = () => byId("speaker").value || null;

function stepper({ label, words, start, least, most }) {
  let value = start;
  const shown = html("output", { "aria-label": label });
  const set = (wanted) => {
    const next = Math.min(most, Math.max(least, wanted));
    if (shown.value !== String(next)) shown.value = next;
    value = next;
    less.setAttribute("aria-disabled", value === least);
    more.setAttribute("aria-disabled", value === most);
  };
  const less = button("−", () => set(value - 1), { "aria-label": `Less ${label}` });
  const more = button("+", () => set(value + 1), { "aria-label": `More ${label}` });
  set(start);
  return {
    element: html("div", { class: "stepper" }, html("span", {}, label), less, shown, more),
    words: () => (value === 0 && start === 0 ? "" : words.replace("{}", value)),
  };
}

function pool({ buttons, steppers, first, between }, say) {
  const made = steppers.map(stepper);
  const sentence = (says) => {
    const parts = made.map((each) => each.words()).filter(Boolean);
    return [says, parts.length && first, parts.join(between ? ` ${between} ` : " ")].filter(Boolean).join(" ");
  };
  const pressed = buttons.map(({ label, says }, at) =>
    button(label, () => say(sentence(says)), at === 0 && made.length ? { class: "primary" } : {}),
  );
  return html(
    "div",
    { class: "pool", role: "group", "aria-label": buttons.map(({ label }) => label).join(", ") },
    made.length > 0 && html("div", { class: "row" }, ...made.map((each) => each.element)),
    html("div", { class: "row even" }, ...pressed),
  );
}

export function drawControls({ campaign, buttons, players, tip }, say) {
  byId("line").placeholder = `Try: ${tip}`;
  redraw(byId("buttons"), buttons, () => buttons.map((each) => pool(each, say)));
  speakerKey = `speaker:${campaign}`;
  const chosen = recall("localStorage", speakerKey, speaker());
  redraw(byId("speaker"), [campaign, players], () =>
    ["", ...players].map((name) =>
      html("option", { value: name, ...(name === chosen && { selected: "" }) }, name || "Nobody"),
    ),
  );
  byId("seat").hidden = players.length === 0;
}

export function wireControls(say) {
  byId("chat").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = byId("line").value.trim();
    byId("line").value = "";
    if (text) say(text);
  });
  for (const each of document.querySelectorAll("[data-says]")) {
    each.addEventListener("click", () => say(each.dataset.says));
  }
  byId("speaker").addEventListener("change", () => remember("localStorage", speakerKey, speaker()));
}
