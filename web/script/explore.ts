// The board, the input text and the answer, each following the others.
import { replaceAddress } from "./address";
import { listenToBoard } from "./board";
import * as core from "./core";
import { byId, element, fillList, setUsable } from "./dom";
import { legendItems } from "./drawing";
import { pause, setUpFilm, showFilm, showsTheInput, viewer } from "./film";
import { lang } from "./language";
import { showTools, withTool } from "./tools";
import { say } from "./words";
import { type Work, inputOf, setInput, workOn } from "./work";

/** Keys that come within this many milliseconds of each other are undone together. */
const TYPING_PAUSE = 1000;
const LONG_TEXT = 400;

const box = byId<HTMLTextAreaElement>("input");
let problem: core.Problem;
let work: Work;
let board: core.Board | undefined;
let lastKeyTime = -Infinity;

export function tell(message: string): void {
  byId("notice").textContent = message;
}

function showRefusal({ line, column, message, isOnlyTooLarge }: core.Refusal): void {
  const letters = [...(box.value.split("\n")[line - 1] ?? "")];
  const before = letters.slice(Math.max(column - 21, 0), column - 1).join("");
  const after = letters.slice(column - 1, column + 19).join("");
  byId("trouble").replaceChildren(
    say("refused", line, column, message),
    element("pre", {}, `${line} | ${before}`, element("mark", {}, after || " ")),
    isOnlyTooLarge ? say("tooLarge", problem.id) : "",
  );
  byId("trouble").scrollIntoView({ block: "nearest" });
}

function showAnswers(): void {
  const answers = board?.answers ?? ["?"], isTable = /\s/.test(answers[0]);
  // Only the style lines up a table, so that a copy of it is the answer as a program prints it. Its numbers have one
  // character or two. Runs of the wide ones are marked, as an element for each number would slow a drag.
  const marked = (answer: string): (Node | string)[] => answer.split(/(\S\S(?: \S\S)*)/).map((part, i) => (i % 2 ? element("i", {}, part) : part));
  const line = (answer: string, i: number): (Node | string)[] => [i > 0 ? "\n" : "", i === board?.shown ? element("b", {}, ...(isTable ? marked(answer) : [answer])) : answer];
  byId("answer").replaceChildren(...answers.flatMap(line));
  byId("answer").classList.toggle("several", isTable || answers.length > 1);
  byId("answer").classList.toggle("table", isTable);
  const lengthOf = (text: string): number => (isTable ? 3 * text.split(" ").length : text.length);
  const longest = answers.flatMap((answer) => answer.split("\n")).reduce((most, text) => Math.max(most, lengthOf(text)), 1);
  byId("answer").style.setProperty("--length", String(longest));
  byId("short-answer").textContent = board?.shortAnswer ?? "?";
  byId("cases").hidden = answers.length === 1;
  byId("case-number").textContent = say("caseOf", (board?.shown ?? 0) + 1, answers.length);
}

function showBoard(loaded: core.Board): void {
  byId("legend").replaceChildren(...legendItems(loaded.legend));
  byId("queue-card").hidden = !loaded.hasQueue;
  showFilm(loaded, work);
}

function showLastGoodBoard(purpose: core.Purpose): void {
  const loaded = work.lastGood === undefined ? undefined : core.load(problem, work.lastGood, work.shownCase, lang, purpose);
  if (loaded?.status === "ok") showBoard(loaded);
}

/** The text may be a preview, which is not yet the work's input. Laying out a long one would slow the drag. */
function show(text: string, purpose: core.Purpose): void {
  pause();
  const loaded = core.load(problem, text, work.shownCase, lang, purpose);
  board = loaded.status === "ok" ? loaded : undefined;
  if (box.value !== text && (text === inputOf(work) || text.length < LONG_TEXT)) box.value = text;
  box.rows = Math.min(Math.max(text.split("\n").length, 3), 9);
  box.setAttribute("aria-invalid", String(!board));
  byId("explore").classList.toggle("stale", !board);
  for (const control of document.querySelectorAll<HTMLButtonElement>(".needs-board")) control.disabled = !board;
  setUsable(byId("undo"), work.step > 0);
  setUsable(byId("redo"), work.step < work.inputs.length - 1);
  byId("broken-limit").textContent = board?.brokenLimit ? say("brokenLimit", board.brokenLimit) : "";
  showAnswers();
  fillList(byId("notes"), board?.notes.split("\n").filter(Boolean) ?? []);
  if (loaded.status === "refused") {
    showLastGoodBoard(purpose);
    return showRefusal(loaded);
  }
  work.shownCase = loaded.shown;
  if (text === inputOf(work)) work.lastGood = text;
  byId("trouble").replaceChildren();
  showBoard(loaded);
}

function refresh(purpose: core.Purpose): void {
  tell("");
  show(inputOf(work), purpose);
  replaceAddress({ problem: problem.id, input: inputOf(work), shownCase: work.shownCase });
}

function replaceInput(text: string): void {
  setInput(work, text);
  work.frame = undefined;
  lastKeyTime = -Infinity;
  refresh(core.Purpose.Film);
}

function takeTyping(event: Event): void {
  const isKey = Math.abs(box.value.length - inputOf(work).length) === 1;
  setInput(work, box.value, isKey && event.timeStamp - lastKeyTime < TYPING_PAUSE);
  lastKeyTime = isKey ? event.timeStamp : -Infinity;
  work.frame = undefined;
  refresh(core.Purpose.Film);
}

function undo(steps: number): void {
  if (work.inputs[work.step - steps] === undefined) return;
  work.step -= steps;
  work.frame = undefined;
  lastKeyTime = -Infinity;
  refresh(core.Purpose.Film);
}

function preview(edit: core.Edit): boolean {
  const result = core.edit(inputOf(work), edit);
  if ("input" in result) show(result.input, core.Purpose.EditedFilm);
  return "input" in result;
}

function apply(wanted: core.Edit): boolean {
  if (!board) return false;
  const isResize = wanted.action === core.Action.Resize;
  if (!isResize && !showsTheInput()) {
    work.frame = undefined;
    refresh(core.Purpose.EditedFilm);
    tell(say("backAtStart"));
    return false;
  }
  const edit = withTool(problem, work, wanted);
  const result = typeof edit === "string" ? { refusal: edit } : core.edit(inputOf(work), edit);
  if ("input" in result) setInput(work, result.input);
  if (isResize) work.frame = undefined;
  lastKeyTime = -Infinity;
  refresh(isResize ? core.Purpose.Film : core.Purpose.EditedFilm);
  if ("refusal" in result) tell(say("unchanged", result.refusal));
  return "input" in result;
}

function savePicture(): void {
  core.load(problem, inputOf(work), work.shownCase, lang, core.Purpose.Stills);
  const href = URL.createObjectURL(new Blob([core.drawAll()], { type: "image/svg+xml" }));
  element("a", { href, download: `${problem.id}.svg` }).click();
  URL.revokeObjectURL(href);
  refresh(core.Purpose.Film);
}

function listenToUndoKeys(): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (byId("explore").hidden || event.target === byId("time") || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    undo(key === "z" && !event.shiftKey ? 1 : -1);
  });
  // The browser's own undo, from its menu, knows nothing of the board's edits.
  box.addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    undo(event.inputType === "historyUndo" ? 1 : -1);
  });
}

export function explore(chosen: core.Problem): void {
  const isSameBoard = board !== undefined && problem.id === chosen.id && box.value === inputOf(workOn(chosen)) && !byId("explore").hidden;
  [problem, work] = [chosen, workOn(chosen)];
  byId("explore").hidden = false;
  if (!isSameBoard) {
    viewer.clear();
    byId("caption").textContent = "";
    byId("legend").replaceChildren();
  }
  showTools(problem, work, tell);
  refresh(isSameBoard ? core.Purpose.EditedFilm : core.Purpose.Film);
}

export function leaveExploring(): void {
  pause();
  byId("explore").hidden = true;
}

export function setUpExploring(setExercise: (input: string) => void): void {
  setUpFilm();
  listenToUndoKeys();
  box.addEventListener("input", takeTyping);
  byId("undo").onclick = () => undo(1);
  byId("redo").onclick = () => undo(-1);
  byId("sample").onclick = () => replaceInput(problem.sample);
  byId("save").onclick = savePicture;
  byId("set-exercise").onclick = () => board && setExercise(board.caseInput);
  for (const button of document.querySelectorAll<HTMLElement>("#sides button")) {
    const to = { x: Number(button.dataset.rows ?? 0), y: Number(button.dataset.columns ?? 0) };
    button.onclick = () => apply({ action: core.Action.Resize, to });
  }
  for (const button of document.querySelectorAll<HTMLElement>("#cases button")) {
    button.onclick = () => {
      const count = board?.answers.length ?? 1;
      work.shownCase = (work.shownCase + count + Number(button.dataset.cases)) % count;
      work.frame = undefined;
      refresh(core.Purpose.Film);
    };
  }
  const canDrag = (at: core.Point): boolean => board !== undefined && showsTheInput() && core.hasThing(at);
  listenToBoard(viewer, { canDrag, preview, apply, cancel: () => refresh(core.Purpose.EditedFilm) });
}
