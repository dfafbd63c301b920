// Which problem and view are on show.
import { type Place, followAddress, startNewPlace } from "./address";
import * as core from "./core";
import { byId, element } from "./dom";
import { explore, leaveExploring, setUpExploring, tell } from "./explore";
import { lang, switchLanguage } from "./language";
import { isExercise, practise } from "./practise";
import { say, translatePage } from "./words";
import { borrowInput, inputOf, workOn } from "./work";

let problems: core.Problem[];
let index = 0;
let isPractising = false;

function showStatement(problem: core.Problem): void {
  const paragraph = (text: string): HTMLElement =>
    element("p", {}, ...text.replace(/^- /gm, "• ").split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part)));
  byId("statement").replaceChildren(
    ...problem.statement.flatMap(({ heading, text }) => [element("h3", {}, heading), ...text.split("\n\n").map(paragraph)]),
  );
}

function showTabs(): void {
  const hadFocus = byId("tabs").contains(document.activeElement);
  const tabs = problems.map((problem) => {
    const tab = element("button", { onclick: () => go(problem.index, isPractising) }, problem.title);
    tab.dataset.problem = problem.id;
    tab.setAttribute("aria-pressed", String(problem.index === index));
    return tab;
  });
  byId("tabs").replaceChildren(...tabs);
  if (hadFocus) tabs[index].focus();
}

function show(): void {
  const problem = problems[index];
  translatePage();
  showTabs();
  showStatement(problem);
  document.title = `${problem.title} · qipan`;
  byId("title").textContent = problem.title;
  byId("summary").textContent = problem.summary;
  byId("to-explore").setAttribute("aria-pressed", String(!isPractising));
  byId("to-practise").setAttribute("aria-pressed", String(isPractising));
  if (isPractising) {
    leaveExploring();
    practise(problem);
  } else {
    byId("practise").hidden = true;
    explore(problem);
  }
}

function go(toIndex: number, toPractise: boolean): void {
  if (toIndex === index && toPractise === isPractising) return;
  startNewPlace();
  [index, isPractising] = [toIndex, toPractise];
  show();
}

function setExercise(input: string): void {
  startNewPlace();
  workOn(problems[index]).exercise = input;
  isPractising = true;
  show();
}

function showWhy(): void {
  const work = workOn(problems[index]), before = inputOf(work);
  borrowInput(work, work.exercise ?? "");
  go(index, false);
  if (inputOf(work) !== before && work.step > 1) tell(say("undoForOwnBoard"));
}

/** An exercise that cannot be read opens as a board, where its fault is shown. */
function visit({ problem, input, shownCase, exercise }: Place): void {
  const found = problems.findIndex(({ id }) => id === (problem.toLowerCase() || problems[0].id));
  if (found < 0) {
    isPractising = false;
    show();
    return tell(say("unknownProblem", problem, problems.map(({ id }) => id).join(", ")));
  }
  index = found;
  isPractising = exercise !== undefined && isExercise(problems[index], exercise);
  const work = workOn(problems[index]), board = exercise ?? input;
  if (isPractising) {
    work.exercise = exercise;
  } else if (board !== undefined && board !== inputOf(work)) {
    borrowInput(work, board);
    work.borrowed = undefined; // a link's board counts as the pupil's own
  }
  if (input !== undefined) work.shownCase = shownCase ?? 0;
  show();
}

/** The style alone fills the window, so this works where a browser has no full screen to give. */
function setFullScreen(isFull: boolean): void {
  document.body.classList.toggle("full", isFull);
  for (const button of document.querySelectorAll("[data-full]")) button.setAttribute("aria-pressed", String(isFull));
  if (isFull && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => undefined);
  else if (document.fullscreenElement) void document.exitFullscreen();
}

void core.start().then(() => {
  problems = core.problems(lang);
  setUpExploring(setExercise);
  byId("language").onclick = () => {
    switchLanguage();
    problems = core.problems(lang);
    show();
  };
  byId("to-explore").onclick = () => go(index, false);
  byId("to-practise").onclick = () => go(index, true);
  byId("another").onclick = () => setExercise(core.exercise(problems[index]));
  byId("reveal").onclick = showWhy;
  for (const button of document.querySelectorAll<HTMLElement>("[data-full]")) button.onclick = () => setFullScreen(!document.body.classList.contains("full"));
  addEventListener("fullscreenchange", () => document.fullscreenElement ?? setFullScreen(false));
  addEventListener("keydown", (event) => event.key === "Escape" && setFullScreen(false));
  followAddress(visit);
});
