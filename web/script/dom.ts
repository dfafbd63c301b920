// Text from the user or the address only ever goes in as text nodes.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function fillList(list: HTMLElement, lines: string[]): void {
  list.replaceChildren(...lines.map((line) => element("li", {}, line)));
}

/** A button that is really disabled would drop the keyboard's focus. */
export function setUsable(button: Element, isUsable: boolean): void {
  button.setAttribute("aria-disabled", String(!isUsable));
}
