// Pointer, touch and keyboard on the picture. It knows points only by their data-x and data-y.
import { Action, type Point } from "./core";
import { byId } from "./dom";

export interface Editor {
  /** The input as it stands, or undefined while it cannot be edited. */
  current(): string | undefined;
  /** Returns whether the change was legal. */
  apply(input: string, action: Action, points: { at: Point; to?: Point }): boolean;
}

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 },
};

const picture = byId("picture");
let cursor: Point | undefined;

function pointOf(cell: Element | null | undefined): Point | undefined {
  if (!(cell instanceof SVGElement) || cell.dataset.x === undefined) return undefined;
  return { x: Number(cell.dataset.x), y: Number(cell.dataset.y) };
}

function cursorCell(): SVGRectElement | null {
  const chosen = cursor && picture.querySelector<SVGRectElement>(`[data-x="${cursor.x}"][data-y="${cursor.y}"]`);
  return chosen ?? picture.querySelector("[data-x]");
}

/** By place on the screen, as the axes run differently from problem to problem. */
function beside(cell: SVGRectElement, way: Point): Point | undefined {
  const x = cell.x.baseVal.value + way.x * cell.width.baseVal.value;
  const y = cell.y.baseVal.value + way.y * cell.height.baseVal.value;
  return pointOf(picture.querySelector(`[data-x][x="${x}"][y="${y}"]`));
}

export function showCursor(): void {
  picture.querySelector(".cursor")?.classList.remove("cursor");
  cursorCell()?.classList.add("cursor");
}

function listenToKeys(editor: Editor): void {
  picture.addEventListener("keydown", (event) => {
    const cell = cursorCell(), at = pointOf(cell), input = editor.current(), way = ARROWS[event.key];
    if (!cell || !at || input === undefined) return;
    const to = way && beside(cell, way);
    if (to && (!event.shiftKey || editor.apply(input, Action.Move, { at, to }))) cursor = to;
    else if (event.key === "Enter" || event.key === " ") editor.apply(input, Action.Tap, { at });
    else if (event.key === "Delete" || event.key === "Backspace") editor.apply(input, Action.Remove, { at });
    else if (!way) return;
    event.preventDefault();
    showCursor();
    byId("position").textContent = `(${(cursor ?? at).x},${(cursor ?? at).y})`;
  });
}

/** Each step of a drag starts from the input as it was, so passing over other pieces disturbs none. */
function listenToPointer(editor: Editor): void {
  let drag: { input: string; at: Point; over: Point; moved: boolean } | undefined;
  const pointUnder = (event: PointerEvent): Point | undefined => pointOf(document.elementFromPoint(event.clientX, event.clientY));
  picture.addEventListener("pointerdown", (event) => {
    const at = pointUnder(event), input = editor.current();
    if (!at || input === undefined || event.button !== 0) return;
    picture.setPointerCapture(event.pointerId);
    drag = { input, at, over: at, moved: false };
    cursor = at;
  });
  picture.addEventListener("pointermove", (event) => {
    const to = drag && pointUnder(event);
    if (!drag || !to || (to.x === drag.over.x && to.y === drag.over.y)) return;
    drag = { ...drag, over: to, moved: true };
    if (editor.apply(drag.input, Action.Move, { at: drag.at, to })) cursor = to;
  });
  picture.addEventListener("pointerup", () => {
    if (drag && !drag.moved) editor.apply(drag.input, Action.Tap, { at: drag.at });
    drag = undefined;
    showCursor();
  });
  picture.addEventListener("pointercancel", () => (drag = undefined));
}

export function listenToBoard(editor: Editor): void {
  listenToKeys(editor);
  listenToPointer(editor);
}
