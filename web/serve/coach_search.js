// Finding a problem in the bank and the catalogue.
import { openDialog } from "./dialog.js";
import { box, button, element, small, table } from "./dom.js";
import { complain, get } from "./server.js";
import { lang, say } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

const MOST_LISTED = 50;

/** A board problem is listed once for each judge's limits. @returns {Promise<Row[]>} */
async function listProblems() {
  /** @type {Row[]} */
  const problems = await get("/coach/problems");
  return problems.flatMap((problem) => problem.editions.map((/** @type {Row} */ { name, number, title }) => ({
    ...problem, number, title: problem.title[lang], limits: title?.[lang] ?? "", edition: problem.is_board ? name : "",
    words: [problem.name, problem.title.zh, problem.title.en, number, problem.tags, problem.topic.zh, problem.topic.en].join(" ").normalize("NFKC").toLowerCase(),
  })));
}

/** @param {Row} problem */
async function showStatement({ id, edition, title }) {
  const { text, errors } = await get("/coach/statement", { problem: id, edition });
  openDialog(title, [element("pre", { className: "verified", tabIndex: 0 }, text || errors)]);
}

/** `cellOf` gives what can be done with a problem. @param {(problem: Row) => Node} cellOf */
export async function problemSearch(cellOf) {
  const field = element("input", { type: "search", placeholder: say("searchHint") }), found = box("found");
  let problems = await listProblems();
  const show = () => {
    const words = field.value.normalize("NFKC").toLowerCase().split(/\s+/), matching = problems.filter((problem) => words.every((word) => problem.words.includes(word)));
    const rows = matching.slice(0, MOST_LISTED).map((problem) => [problem.number, element("span", {}, button(problem.title, () => showStatement(problem).catch(complain), "", "plain"), small(problem.limits)),
      small([say(problem.is_built_in ? "builtIn" : "ownBank"), problem.topic[lang], problem.tags].filter(Boolean).join(" · ")), cellOf(problem)]);
    found.replaceChildren(rows.length > 0 ? table([say("problemNumber"), say("title"), say("tags"), ""], rows) : "", small(say("found", rows.length, matching.length)));
  };
  field.setAttribute("aria-label", say("searchHint"));
  field.oninput = show;
  field.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  show();
  return { node: box("stack", field, found), reload: async () => [(problems = await listProblems()), show()] };
}
