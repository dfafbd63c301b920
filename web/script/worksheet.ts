// A sheet of exercises, with its key on a second page.
import * as core from "./core";
import { byId, element } from "./dom";
import { boardSvg, legendItems } from "./drawing";
import { lang } from "./language";
import { say } from "./words";

const BOARDS = 6;

interface Question { input: string; board: core.Board; picture: core.Picture }

/** No two boards are the same and, as far as some tries can make it so, no two answers. */
function chooseQuestions(problem: core.Problem): Question[] {
  const questions: Question[] = [];
  for (let tries = 0; tries < 10 * BOARDS && questions.length < BOARDS; tries++) {
    const input = core.exercise(problem), board = core.load(problem, input, 0, lang, core.Purpose.Question) as core.Board;
    const repeats = (other: Question): boolean => (tries < 2 * BOARDS ? other.board.answers[0] === board.answers[0] : other.input === input);
    if (!questions.some(repeats)) questions.push({ input, board, picture: core.drawFrame(0) });
  }
  return questions;
}

function isTable({ board }: Question): boolean {
  return /\s/.test(board.answers[0]);
}

function questionItem(question: Question, index: number): HTMLElement {
  const { picture } = question, place = isTable(question) ? element("p", {}, say("writeInCells")) : element("p", { className: "blank" }, say("answerIs", ""));
  return element("li", {}, element("h2", {}, say("boardNumber", index + 1)), boardSvg(picture, picture.ground + picture.items), place);
}

function keyItem(question: Question, index: number): HTMLElement {
  const [answer] = question.board.answers;
  const shown = isTable(question) ? element("pre", {}, answer.replace(/-?\d+/g, (number) => number.padStart(2))) : element("p", {}, say("answerIs", answer));
  return element("li", {}, element("h2", {}, say("boardNumber", index + 1)), shown);
}

/** Leaves its last board loaded. */
export function printWorksheet(problem: core.Problem): void {
  const questions = chooseQuestions(problem);
  const legend = new Map(questions.flatMap(({ board }) => board.legend.map((entry) => [entry.meaning, entry] as const)));
  const story = problem.statement[0].text.replace(/^- /gm, "").replace(/\n+/g, " ").replaceAll("`", "");
  byId("worksheet").replaceChildren(
    element("section", { className: "questions" },
      element("h1", {}, problem.title, element("span", { className: "blank" }, say("name"))),
      element("p", {}, story),
      element("p", { className: "task" }, problem.task),
      element("ul", { className: "legend" }, ...legendItems([...legend.values()])),
      element("ol", { className: "boards" }, ...questions.map(questionItem))),
    element("section", { className: "answers" }, element("h1", {}, `${problem.title} · ${say("answers")}`), element("ol", {}, ...questions.map(keyItem))),
  );
  document.body.classList.add("printing");
  addEventListener("afterprint", () => document.body.classList.remove("printing"), { once: true });
  print();
}
