// A picture in a box of fixed size, with zoom. Its scale changes only when its lines do, or when the user asks.
import type { Picture, Point } from "./core";
import { setUsable } from "./dom";
import { MARGIN, boardSvg, cellMarkup, pointInSlot } from "./drawing";
import { Layer } from "./layer";

/** In pixels. Smaller numbers get a close-up. */
const SMALLEST_LABEL = 11;
const ZOOM_STEP = 1.4, LARGEST_SCALE = 4;

export class Viewer {
  picture?: Picture;
  private svg?: SVGSVGElement;
  private items?: Layer;
  private scale = 1;
  /** How many times the size that fits. */
  private zoom = 1;

  constructor(readonly box: HTMLElement, private readonly controls: Element, private readonly closeUp?: HTMLElement) {
    new ResizeObserver(() => this.resize()).observe(box, { box: "border-box" });
    this.button("in").onclick = () => this.zoomBy(ZOOM_STEP);
    this.button("out").onclick = () => this.zoomBy(1 / ZOOM_STEP);
  }

  /** With `follow`, a zoomed picture scrolls to what the frame is about. */
  show(picture: Picture, follow = false): void {
    const isNew = picture.ground !== this.picture?.ground;
    this.picture = picture;
    if (isNew || !this.svg) {
      this.svg = boardSvg(picture, `<g>${picture.ground}</g><g></g><g>${cellMarkup(picture)}</g>`);
      this.items = new Layer(this.svg.children[1]);
      this.zoom = 1;
      this.box.replaceChildren(this.svg);
    }
    this.items?.show(picture.items);
    if (!isNew && !follow) return this.showCloseUp();
    this.resize();
    this.scrollTo(picture.focus);
  }

  clear(): void {
    this.picture = this.svg = undefined;
    this.box.replaceChildren();
    this.showCloseUp();
  }

  pointAt(clientX: number, clientY: number): Point | undefined {
    if (!this.picture || !this.svg) return undefined;
    const { origin, cell } = this.picture, { left, top } = this.svg.getBoundingClientRect();
    const column = Math.round(((clientX - left) / this.scale - MARGIN - origin.x) / cell.x);
    const row = Math.round(((clientY - top) / this.scale - MARGIN - origin.y) / cell.y);
    return pointInSlot(this.picture, column, row);
  }

  private button(way: string): HTMLButtonElement {
    return this.controls.querySelector(`[data-zoom="${way}"]`) as HTMLButtonElement;
  }

  private fittingScale({ size }: Picture): number {
    return Math.min((this.box.offsetWidth - 1) / (size.x + 2 * MARGIN), (this.box.offsetHeight - 1) / (size.y + 2 * MARGIN));
  }

  private resize(): void {
    if (!this.picture || !this.svg || this.box.offsetWidth === 0) return;
    const { size } = this.picture, fitting = Math.min(this.fittingScale(this.picture), LARGEST_SCALE);
    this.scale = fitting * this.zoom;
    this.svg.style.width = `${(size.x + 2 * MARGIN) * this.scale}px`;
    this.svg.style.height = `${(size.y + 2 * MARGIN) * this.scale}px`;
    setUsable(this.button("out"), this.zoom > 1);
    setUsable(this.button("in"), this.scale < LARGEST_SCALE);
    this.showCloseUp();
  }

  private showCloseUp(): void {
    const part = this.picture && this.picture.labelSize * this.scale < SMALLEST_LABEL ? this.picture.closeUp : undefined;
    this.closeUp?.replaceChildren(...(part ? [boardSvg(part, part.markup)] : []));
  }

  private scrollTo({ x, y }: Point): void {
    this.box.scrollTo(x * this.scale - this.box.clientWidth / 2, y * this.scale - this.box.clientHeight / 2);
  }

  private zoomBy(factor: number): void {
    if (!this.picture || (factor > 1 && this.scale >= LARGEST_SCALE)) return;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.box, { size } = this.picture;
    const middle = { x: ((scrollLeft + clientWidth / 2) / scrollWidth) * size.x, y: ((scrollTop + clientHeight / 2) / scrollHeight) * size.y };
    const zoom = (this.scale * factor) / Math.min(this.fittingScale(this.picture), LARGEST_SCALE);
    this.zoom = zoom < 1.05 ? 1 : zoom;
    this.resize();
    this.scrollTo(middle);
  }
}
