// Names, comments and sources only ever go in as text nodes.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** An input, a select or a text area. @param {string} id */
export function fieldById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, unknown>} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} id @param {boolean} isPressed @param {() => unknown} onclick @param {(Node | string)[]} children */
export function toggle(id, isPressed, onclick, ...children) {
  const button = element("button", { id, onclick }, ...children);
  button.setAttribute("aria-pressed", String(isPressed));
  return button;
}

/**
 * The pages refresh by themselves. So what has not changed is left alone, and the keyboard keeps its place.
 * @param {HTMLElement} holder @param {(Node | string)[]} parts
 */
export function fill(holder, parts) {
  const children = parts.map((part) => (typeof part === "string" ? new Text(part) : part));
  if (children.length === holder.childNodes.length && children.every((child, i) => child.isEqualNode(holder.childNodes[i]))) return;
  const focused = holder.contains(document.activeElement) ? document.activeElement?.id : undefined;
  const scrolled = [...holder.querySelectorAll(".wide")].map((part) => part.scrollLeft);
  holder.replaceChildren(...children);
  holder.querySelectorAll(".wide").forEach((part, index) => (part.scrollLeft = scrolled[index] ?? 0));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** With an id, `fill` can give it the keyboard back. @param {string} text @param {() => unknown} onclick */
export function button(text, onclick, id = "", className = "") {
  return element("button", { type: "button", id, className, onclick }, text);
}

/** A link to another view of the page. @param {Record<string, string | number>} view @param {(Node | string)[]} children */
export function link(view, ...children) {
  const hash = new URLSearchParams(Object.entries(view).map(([key, value]) => [key, String(value)]));
  return element("a", { href: `#${hash}`, id: `to-${hash}` }, ...children);
}

/** @param {string} className @param {(Node | string)[]} children */
export function box(className, ...children) {
  return element("div", { className }, ...children);
}

/** @param {string} text */
export function small(text) {
  return element("span", { className: "small" }, text);
}

/** @param {(Node | string)[]} headings @param {(Node | string)[][]} rows */
export function table(headings, rows) {
  const rowOf = (/** @type {"th" | "td"} */ tag, /** @type {(Node | string)[]} */ cells) =>
    element("tr", {}, ...cells.map((cell) => (cell instanceof HTMLTableCellElement ? cell : element(tag, {}, cell))));
  return box("wide", element("table", {}, rowOf("th", headings), ...rows.map((row) => rowOf("td", row))));
}

/** @param {string} text @param {HTMLElement} control */
export function labelled(text, control) {
  return element("label", {}, element("span", {}, text), control);
}

/** @param {string} name @param {[string | number, string][]} choices @param {string | number} [chosen] */
export function choice(name, choices, chosen) {
  return element("select", { name }, ...choices.map(([value, text]) => element("option", { value: String(value), selected: value === chosen }, text)));
}
