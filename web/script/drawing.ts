// The C renderer's markup as elements. It holds nothing of the user's but numbers.
import type { LegendEntry, Picture, Point } from "./core";
import { element } from "./dom";

export const MARGIN = 6;

function svgFrom(viewBox: string, markup: string): SVGSVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = markup;
  return svg;
}

export function boardSvg({ size }: { size: Point }, markup: string): SVGSVGElement {
  return svgFrom(`${-MARGIN} ${-MARGIN} ${size.x + 2 * MARGIN} ${size.y + 2 * MARGIN}`, markup);
}

export function legendItems(legend: LegendEntry[]): HTMLElement[] {
  return legend.map(({ role, symbol, meaning }) => element("li", { value: role }, svgFrom("-24 -24 48 48", symbol), meaning));
}

/** The point in a column and a row of the picture, unless there is none. */
export function pointInSlot({ columns, rows, yUp }: Picture, column: number, row: number): Point | undefined {
  const across = columns[column] ?? -1, down = rows[row] ?? -1;
  if (across < 0 || down < 0) return undefined;
  return yUp ? { x: across, y: down } : { x: down, y: across };
}

export function slotOfPoint({ columns, rows, yUp }: Picture, { x, y }: Point): { column: number; row: number } {
  return { column: columns.indexOf(yUp ? x : y), row: rows.indexOf(yUp ? y : x) };
}

/** An unpainted square on each point, to be clicked or to show the keyboard's cursor. */
export function cellMarkup(picture: Picture): string {
  const { origin, cell } = picture;
  const square = (column: number, row: number): string => {
    const point = pointInSlot(picture, column, row);
    const place = `x="${origin.x + (column - 0.5) * cell.x}" y="${origin.y + (row - 0.5) * cell.y}"`;
    return point ? `<rect ${place} width="${cell.x}" height="${cell.y}" fill="none" data-x="${point.x}" data-y="${point.y}"/>` : "";
  };
  return picture.rows.flatMap((_, row) => picture.columns.map((_, column) => square(column, row))).join("");
}
