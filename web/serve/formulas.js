// Typesetting a statement's formulas with KaTeX. The paper has this file inside it too.

/** @returns {{ render: (tex: string, place: Element, options: object) => void } | undefined} */
function loadedKatex() {
  return Reflect.get(window, "katex");
}

/** A formula that KaTeX cannot read keeps its plain text. @param {ParentNode} statement */
export function typeset(statement) {
  for (const formula of statement.querySelectorAll(".math")) {
    const place = document.createElement("span"), displayMode = formula.classList.contains("display");
    try {
      loadedKatex()?.render(formula.getAttribute("data-tex") ?? "", place, { displayMode, strict: false, maxSize: 20 });
    } catch {
      continue;
    }
    if (place.firstChild) formula.replaceChildren(place);
  }
}
