// Strings only ever become text nodes here, so what players type can never be markup.

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function button(label, onClick, attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onClick);
  return made;
}

const drawnFrom = new WeakMap();

// Only on a change, since redrawing loses the focus and a screen reader's place.
export function redraw(element, data, draw) {
  const stamp = JSON.stringify(data);
  if (drawnFrom.get(element) === stamp) return;
  drawnFrom.set(element, stamp);
  element.replaceChildren(...draw(data).filter(Boolean));
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// A browser may forbid storage; the page then only forgets its choices.
export function recall(storage, name, otherwise) {
  try {
    return JSON.parse(window[storage].getItem(name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(storage, name, value) {
  try {
    window[storage].setItem(name, JSON.stringify(value));
  } catch {}
}
