// What is on the table, and the journal. Nothing here knows a game.

import { bar } from "./answer.js";
import { byId, capital, html, redraw } from "./dom.js";

const MOST_BOXES = 16;
const ENTRIES_AT_FIRST = 3;
const HOUR = new Intl.DateTimeFormat([], { hour: "numeric", minute: "2-digit" });
const DAY = new Intl.DateTimeFormat([], { dateStyle: "medium" });

let journal = [];
let whole = false;

function meter([filled, size]) {
  const attributes = { class: "meter", role: "img", "aria-label": `${filled} of ${size}` };
  if (size > MOST_BOXES) {
    return html("span", { ...attributes, class: "meter long" }, bar(Math.min(1, Math.max(0, filled / size))));
  }
  const boxes = Array.from({ length: size }, (_, at) => html("i", at < filled ? { class: "filled" } : {}));
  return html("span", attributes, ...boxes);
}

function fact({ label, value, meter: boxes }) {
  return html(
    "li",
    { class: "fact" },
    html("span", { class: "label", dir: "auto" }, capital(label)),
    value && html("span", { class: "value", dir: "auto" }, value),
    boxes && meter(boxes),
  );
}

function card(facts) {
  // "Scene one", not "Scene" above "Scene: one".
  const [{ group, label, value, meter: boxes }] = facts;
  const titled = label === group && !boxes && value.length < 20;
  const rows = facts.slice(titled ? 1 : 0).map(fact);
  return [html("h2", {}, capital(group), titled && ` ${value}`), rows.length > 0 && html("ul", {}, ...rows)];
}

export function drawFacts(facts) {
  const groups = new Map();
  for (const each of facts) {
    if (!groups.has(each.group)) groups.set(each.group, []);
    groups.get(each.group).push(each);
  }
  // What has a meter changes most, so it comes first.
  const metered = (name) => groups.get(name).some((each) => each.meter);
  const names = [...groups.keys()].sort((one, other) => metered(other) - metered(one));
  redraw(byId("facts"), names, () => names.map(() => html("section", { class: "card" })));
  names.forEach((name, at) => redraw(byId("facts").children[at], groups.get(name), card));
}

function entry({ time, speaker, words }) {
  const then = new Date(1000 * time);
  const today = then.toDateString() === new Date().toDateString();
  const when = (today ? HOUR : DAY).format(then);
  return html(
    "li",
    {},
    html("p", { class: "said", dir: "auto" }, speaker && `${speaker}: `, capital(words.text)),
    html("time", { datetime: then.toISOString() }, when),
    html("p", {}, words.reply),
  );
}

export function drawJournal(turns) {
  journal = turns;
  redraw(byId("entries"), whole ? turns : turns.slice(0, ENTRIES_AT_FIRST), (shown) => shown.map(entry));
  byId("no-entries").hidden = turns.length > 0;
  byId("earlier").hidden = turns.length <= ENTRIES_AT_FIRST;
}

byId("earlier").addEventListener("click", ({ target }) => {
  whole = !whole;
  target.setAttribute("aria-expanded", whole);
  drawJournal(journal);
});
