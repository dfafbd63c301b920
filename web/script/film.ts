// The frames of the loaded board: stepping, playing, and the queue beside them.
import * as core from "./core";
import { byId, element } from "./dom";
import { Viewer } from "./viewer";
import { say } from "./words";
import type { Work } from "./work";

export const viewer = new Viewer(byId("picture"), byId("explore"), byId("close-up"));
const slider = byId<HTMLInputElement>("frame");
let film: { board: core.Board; work: Work } | undefined;
let player: number | undefined;

function showQueue(queue: core.Picture["queue"]): void {
  const entries = queue.map(({ x, y, steps }) => element("li", {}, `(${x},${y})`, element("b", {}, String(steps))));
  byId("queue").replaceChildren(...entries);
  byId("queue-length").textContent = say("queue", entries.length);
  byId("queue-empty").hidden = entries.length > 0 || film?.work.frame !== undefined;
}

function showFrame(follow: boolean): void {
  if (!film) return;
  const frame = film.work.frame ?? film.board.cover, picture = core.drawFrame(frame);
  slider.max = String(film.board.frames - 1);
  slider.valueAsNumber = frame;
  byId("caption").textContent = picture.caption;
  showQueue(picture.queue);
  for (const entry of byId("legend").querySelectorAll("li")) entry.classList.toggle("undrawn", !picture.roles.includes(entry.value));
  viewer.show(picture, follow);
}

function goTo(frame: number): void {
  if (!film) return;
  film.work.frame = Math.min(Math.max(frame, 0), film.board.frames - 1);
  byId("notice").textContent = "";
  showFrame(true);
}

export function pause(): void {
  clearInterval(player);
  player = undefined;
  byId("play").textContent = say("play");
}

/** It goes on from where it was paused or stepped to, and otherwise starts at the beginning. */
function play(): void {
  if (!film) return;
  const last = film.board.frames - 1;
  if ((film.work.frame ?? last) === last) goTo(0);
  byId("play").textContent = say("pause");
  player = setInterval(() => {
    goTo(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last) pause();
  }, last > 12 ? 500 : 900);
}

export function showFilm(board: core.Board, work: Work): void {
  film = { board, work };
  if (work.frame !== undefined) work.frame = Math.min(work.frame, board.frames - 1);
  showFrame(false);
}

/** Whether the frame on show has every thing where the input puts it. */
export function showsTheInput(): boolean {
  return film !== undefined && (!film.board.thingsMove || slider.valueAsNumber === film.board.cover);
}

export function setUpFilm(): void {
  const step = (by: number) => (): void => {
    pause();
    goTo(slider.valueAsNumber + by);
  };
  slider.addEventListener("input", step(0));
  byId("previous").onclick = step(-1);
  byId("next").onclick = step(1);
  byId("play").onclick = () => (player === undefined ? play() : pause());
}
