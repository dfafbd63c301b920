// Exercises on the screen, and a worksheet of them on paper.
import * as core from "./core";
import { byId, element, fillList, showSvg } from "./dom";
import { say } from "./words";

const WORKSHEET_BOARDS = 6;
const attempt = byId<HTMLTextAreaElement>("attempt");
let problem: core.Problem | undefined;
let lang: core.Lang;
let question = "";

/** Loads the board, and returns its answer. */
function pose(asked: core.Problem, input: string, holder: HTMLElement): string {
  const loaded = core.load(asked, input, lang, "question");
  showSvg(holder, core.drawQuestion());
  return loaded.status === "ok" ? loaded.answer : "";
}

function showQuestion(asked: core.Problem): void {
  attempt.rows = pose(asked, question, byId("question")).split("\n").length;
  byId("question-input").textContent = question;
  byId("verdict").textContent = "";
  fillList(byId("hints"), []);
}

function newQuestion(asked: core.Problem): void {
  question = core.exercise(asked);
  attempt.value = "";
  showQuestion(asked);
}

function judge(): void {
  const { right, hints } = core.judge(attempt.value);
  byId("verdict").textContent = say(lang, right ? "right" : hints.length > 0 ? "perhaps" : "wrong");
  byId("verdict").className = right ? "right" : "wrong";
  fillList(byId("hints"), hints);
}

function printWorksheet(asked: core.Problem): void {
  const inputs = new Set<string>();
  for (let tries = 0; tries < 100 && inputs.size < WORKSHEET_BOARDS; tries++) inputs.add(core.exercise(asked));
  const boards = element("ol", { className: "boards" }), answers = element("ol");
  for (const input of inputs) {
    const holder = element("div");
    answers.append(element("li", {}, element("pre", {}, pose(asked, input, holder))));
    boards.append(element("li", {}, holder, element("p", { className: "blank" }, say(lang, "answer"))));
  }
  const story = asked.statement[0].text.replace(/\n+/g, " ").replaceAll("`", "");
  byId("worksheet").replaceChildren(
    element("h1", {}, asked.title, element("span", { className: "blank" }, say(lang, "name"))),
    element("p", {}, story),
    boards,
    element("section", { className: "answers" }, element("h1", {}, `${asked.title} · ${say(lang, "answers")}`), answers),
  );
  showQuestion(asked);
  document.body.classList.add("printing");
  print();
}

export function practise(asked: core.Problem, language: core.Lang, reveal: (input: string) => void): void {
  const same = problem?.id === asked.id;
  [problem, lang] = [asked, language];
  (same ? showQuestion : newQuestion)(asked);
  byId("submit").onclick = judge;
  byId("another").onclick = () => newQuestion(asked);
  byId("reveal").onclick = () => reveal(question);
  byId("print").onclick = () => printWorksheet(asked);
  onafterprint = () => document.body.classList.remove("printing");
  attempt.onkeydown = (event) => {
    if (event.key !== "Enter" || attempt.rows > 1 || event.isComposing) return;
    event.preventDefault();
    judge();
  };
}
