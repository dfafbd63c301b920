// The board, the input text and the answer, each following the others.
import { listenToBoard, showCursor } from "./board";
import * as core from "./core";
import { byId, element, fillList, showSvg } from "./dom";
import { say } from "./words";

const input = byId<HTMLTextAreaElement>("input");
const slider = byId<HTMLInputElement>("frame");
const time = byId<HTMLInputElement>("time");
let problem: core.Problem;
let lang: core.Lang;
let valid = false;
let player: number | undefined;
let addressTimer: number | undefined;

function showFrame(frame: number): void {
  slider.valueAsNumber = frame;
  const { caption, svg } = core.drawFrame(slider.valueAsNumber);
  showSvg(byId("picture"), svg);
  byId("caption").textContent = caption;
  showCursor();
}

function pause(): void {
  clearInterval(player);
  player = undefined;
  byId("play").textContent = say(lang, "play");
}

function play(): void {
  const last = Number(slider.max);
  byId("play").textContent = say(lang, "pause");
  showFrame(0);
  player = setInterval(() => {
    showFrame(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last) pause();
  }, last > 12 ? 350 : 900);
}

function showTrouble(loaded: core.Loaded): void {
  const listLimit = problem.mostThings > 1 ? say(lang, "listLimit", problem.mostThings) : "";
  const limit = problem.largestSide > 0 ? say(lang, "limit", problem.largestSide, listLimit, problem.id) : "";
  const parts: (Node | string)[] = loaded.status === "large" ? [limit] : [];
  if (loaded.status === "refused") {
    const line = [...(input.value.split("\n")[loaded.line - 1] ?? "")];
    const before = line.slice(Math.max(loaded.column - 21, 0), loaded.column - 1).join("");
    const after = line.slice(loaded.column - 1, loaded.column + 19).join("");
    parts.push(say(lang, "refused", loaded.line, loaded.column, loaded.message));
    parts.push(element("pre", {}, `${loaded.line} | ${before}`, element("mark", {}, after || " ")));
  }
  byId("trouble").replaceChildren(...parts);
  byId("limit").textContent = limit;
  input.setAttribute("aria-invalid", String(!valid));
}

/** Browsers limit how often the address may change, so it waits for a pause in a drag. */
function rememberInAddress(): void {
  const address = `#${new URLSearchParams({ problem: problem.id, input: input.value }).toString()}`;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address), 100);
}

function refresh(): void {
  pause();
  const loaded = core.load(problem, input.value, lang, "film");
  valid = loaded.status === "ok";
  showTrouble(loaded);
  byId("explore").classList.toggle("stale", !valid);
  for (const control of document.querySelectorAll<HTMLFieldSetElement>("#explore fieldset, #save")) control.disabled = !valid;
  byId("answer").textContent = loaded.status === "ok" ? loaded.answer : "?";
  byId("answer").classList.toggle("table", loaded.status === "ok" && /\s/.test(loaded.answer));
  fillList(byId("notes"), loaded.status === "ok" ? loaded.notes : []);
  if (loaded.status === "ok") {
    slider.max = String(loaded.frames - 1);
    showFrame(loaded.cover);
  }
  rememberInAddress();
}

function change(text: string, action: core.Action, points: { at?: core.Point; to?: core.Point }): boolean {
  const tool = document.querySelector<HTMLInputElement>("#kinds :checked");
  const kind: core.Kind | undefined = problem.kinds[Number(tool?.value)];
  const removing = action === core.Action.Tap && tool && !kind;
  const changed = core.edit(text, removing ? core.Action.Remove : action, { ...points, z: kind?.numbered ? time.valueAsNumber : kind?.z });
  if (changed === undefined) return false;
  input.value = changed;
  refresh();
  return true;
}

function showTools(): void {
  const names = problem.kinds.length > 0 ? [...problem.kinds.map((kind) => kind.name), say(lang, "remove")] : [];
  const choice = (name: string, i: number): HTMLElement =>
    element("label", {}, element("input", { type: "radio", name: "kind", value: String(i), checked: i === 0 }), name);
  const numbered = problem.kinds.find((kind) => kind.numbered);
  byId("kinds").replaceChildren(...names.map(choice));
  byId("tools").hidden = names.length === 0;
  byId("sides").hidden = !problem.resizable;
  time.hidden = !numbered;
  time.value = String(numbered?.z ?? 0);
}

function savePicture(): void {
  core.load(problem, input.value, lang, "stills");
  const href = URL.createObjectURL(new Blob([core.drawAll()], { type: "image/svg+xml" }));
  element("a", { href, download: `${problem.id}.svg` }).click();
  URL.revokeObjectURL(href);
  refresh();
}

export function explore(chosen: core.Problem, language: core.Lang, text: string): void {
  [problem, lang, input.value] = [chosen, language, text];
  showSvg(byId("picture"), "");
  byId("caption").textContent = "";
  showTools();
  refresh();
}

/** Returns the input, to come back to. */
export function leaveExploring(): string {
  pause();
  return input.value;
}

export function setUpExploring(): void {
  const step = (by: number) => (): void => {
    pause();
    showFrame(slider.valueAsNumber + by);
  };
  input.addEventListener("input", refresh);
  slider.addEventListener("input", step(0));
  byId("previous").onclick = step(-1);
  byId("next").onclick = step(1);
  byId("play").onclick = () => (player === undefined ? play() : pause());
  byId("sample").onclick = () => explore(problem, lang, problem.sample);
  byId("save").onclick = savePicture;
  for (const button of document.querySelectorAll<HTMLElement>("#sides button")) {
    const to = { x: Number(button.dataset.rows ?? 0), y: Number(button.dataset.columns ?? 0) };
    button.onclick = () => change(input.value, core.Action.Resize, { to });
  }
  listenToBoard({ current: () => (valid ? input.value : undefined), apply: change });
}
