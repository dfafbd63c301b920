// Pointer, touch and keyboard on the picture.
import { Action, type Edit, type Point } from "./core";
import { byId } from "./dom";
import { pointInSlot, slotOfPoint } from "./drawing";
import type { Viewer } from "./viewer";

export interface Editor {
  canDrag(at: Point): boolean;
  /** Each returns whether the edit is legal. A preview always starts from the input as it was before the drag. */
  preview(edit: Edit): boolean;
  apply(edit: Edit): boolean;
  cancel(): void;
}

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 },
};

let cursor: Point | undefined;

function isSame(a?: Point, b?: Point): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

function cellAt(viewer: Viewer, point?: Point): Element | null {
  return point ? viewer.box.querySelector(`[data-x="${point.x}"][data-y="${point.y}"]`) : null;
}

/** Puts the cursor on the first point if its own is not drawn. */
function showCursor(viewer: Viewer): Element | null {
  if (!cellAt(viewer, cursor)) cursor = viewer.picture && pointInSlot(viewer.picture, 0, 0);
  viewer.box.querySelector(".cursor")?.classList.remove("cursor");
  cellAt(viewer, cursor)?.classList.add("cursor");
  return cellAt(viewer, cursor);
}

/** By place on the screen, as the axes run differently from problem to problem. Lines that are left out are skipped. */
function beside(viewer: Viewer, at: Point, way: Point): Point | undefined {
  if (!viewer.picture) return undefined;
  const { column, row } = slotOfPoint(viewer.picture, at);
  return pointInSlot(viewer.picture, column + way.x, row + way.y) ?? pointInSlot(viewer.picture, column + 2 * way.x, row + 2 * way.y);
}

function listenToKeys(viewer: Viewer, editor: Editor): void {
  viewer.box.addEventListener("focus", () => showCursor(viewer));
  viewer.box.addEventListener("keydown", (event) => {
    showCursor(viewer);
    const at = cursor, way = ARROWS[event.key];
    if (!at || event.altKey || event.ctrlKey || event.metaKey) return;
    const to = way && beside(viewer, at, way);
    if (to && (!event.shiftKey || editor.apply({ action: Action.Move, at, to }))) cursor = to;
    else if (event.key === "Enter" || event.key === " ") editor.apply({ action: Action.Tap, at });
    else if (event.key === "Delete" || event.key === "Backspace") editor.apply({ action: Action.Remove, at });
    else if (!way) return;
    event.preventDefault();
    showCursor(viewer)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    byId("position").textContent = `(${(cursor ?? at).x},${(cursor ?? at).y})`;
  });
}

function listenToPointer(viewer: Viewer, editor: Editor): void {
  const box = viewer.box;
  let press: { at: Point; over?: Point; canDrag: boolean; hasMoved: boolean } | undefined;
  const cancel = (): void => {
    if (press?.canDrag) editor.cancel();
    press = undefined;
  };
  box.addEventListener("pointerdown", (event) => {
    const at = event.target === box ? undefined : viewer.pointAt(event.clientX, event.clientY);
    cancel();
    if (!at || event.button !== 0 || !event.isPrimary) return;
    press = { at, over: at, canDrag: editor.canDrag(at), hasMoved: false };
    box.setPointerCapture(event.pointerId);
  });
  // A finger on a piece drags it. Anywhere else it scrolls, and the browser then cancels the pointer.
  box.addEventListener("touchmove", (event) => press?.canDrag && event.cancelable && event.preventDefault(), { passive: false });
  box.addEventListener("pointermove", (event) => {
    const to = press && viewer.pointAt(event.clientX, event.clientY);
    if (!press || isSame(to, press.over)) return;
    press = { ...press, over: to, hasMoved: true };
    // A piece that is dragged off the board goes back to where it was.
    if (press.canDrag) editor.preview({ action: Action.Move, at: press.at, to: to ?? press.at });
  });
  box.addEventListener("pointerup", () => {
    if (!press?.over) return cancel();
    const { at, over, canDrag, hasMoved } = press;
    press = undefined;
    if (!hasMoved) editor.apply({ action: Action.Tap, at });
    else if (canDrag) editor.apply({ action: Action.Move, at, to: over });
    cursor = over;
    showCursor(viewer);
  });
  box.addEventListener("pointercancel", cancel);
  addEventListener("keydown", (event) => event.key === "Escape" && cancel());
}

export function listenToBoard(viewer: Viewer, editor: Editor): void {
  listenToKeys(viewer, editor);
  listenToPointer(viewer, editor);
}
