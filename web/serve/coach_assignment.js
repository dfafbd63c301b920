// The form that sets or changes an assignment.
import { problemSearch } from "./coach_search.js";
import { change } from "./coach_view.js";
import { box, button, choice, element, labelled, small } from "./dom.js";
import { complain, get } from "./server.js";
import { clock, fromField, toField } from "./time.js";
import { say } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

/** @param {string} name @param {import("./words.js").Word[]} words @param {string[]} values @param {string} chosen */
function worded(name, words, values, chosen) {
  return choice(name, values.map((value, index) => [value, say(words[index])]), chosen);
}

/** @param {Row[]} chosen */
function chosenList(chosen) {
  const list = element("ol", { className: "chosen" });
  /** @returns {void} */
  const show = () => list.replaceChildren(...chosen.map((one, index) => element("li", {}, box("row", one.title,
    index > 0 ? button(say("moveUp"), () => [chosen.splice(index - 1, 0, ...chosen.splice(index, 1)), show()]) : "", button(say("remove"), () => [chosen.splice(index, 1), show()])))));
  const add = (/** @type {Row} */ { id, edition, title, number }) => {
    const known = chosen.findIndex(({ problem }) => problem === id);
    chosen[known < 0 ? chosen.length : known] = { problem: id, edition, title: `${number} ${title}` };
    show();
  };
  show();
  return { list, add };
}

/** @type {import("./coach_view.js").ViewMaker} */
export async function assignmentForm(wanted, { classes }) {
  /** @type {Row} */
  const old = wanted.assignment ? await get("/coach/table", { assignment: wanted.assignment }) : { title: "", class: Number(wanted.class), opens: clock(), items: [] };
  const chosen = old.items.map((/** @type {Row} */ { problem, edition, title }) => ({ problem, edition, title })), { list, add } = chosenList(chosen);
  const search = await problemSearch((problem) => button(say("add"), () => add(problem)));
  const kind = Object.assign(worded("kind", ["homework", "timedTest"], ["homework", "test"], old.kind), { disabled: Boolean(old.id) }), hint = small("");
  const timeField = (/** @type {string} */ name) => element("input", { name, type: "datetime-local", value: toField(old[name]), required: name === "opens" });
  const remove = () => confirm(say("confirmRemoveAssignment")) && change("remove-assignment", { assignment: old.id }).then(() => (location.hash = ""), complain);
  const form = element("form", { className: "card" }, element("h1", {}, say(old.id ? "editAssignment" : "newAssignment")),
    labelled(say("title"), element("input", { name: "title", required: true, value: old.title })),
    box("row", labelled(say("kind"), kind), labelled(say("class"), choice("class", classes.map((/** @type {Row} */ one) => [one.id, one.name]), old.class))), hint,
    box("row", labelled(say("opens"), timeField("opens")), labelled(say("closes"), timeField("closes"))),
    labelled(say("counts"), worded("counts", ["lastAttempt", "bestAttempt"], ["last", "best"], old.counts)),
    labelled(say("help"), worded("help", ["helpVerdict", "helpInput", "helpClues", "helpFix"], ["verdict", "input", "clues", "fix"], old.help ?? "clues")),
    element("h2", {}, say("problems")), list, box("row", element("button", { className: "main" }, say("save")), old.id ? button(say("delete"), remove) : ""));
  kind.onchange = () => (hint.textContent = say(kind.value === "test" ? "testHint" : "homeworkHint"));
  kind.dispatchEvent(new Event("change"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    const problems = JSON.stringify(chosen.map((/** @type {Row} */ { problem, edition }) => ({ problem, edition })));
    change("assignment", { ...fields, assignment: old.id ?? "", opens: fromField(fields.opens), closes: fromField(fields.closes), problems })
      .then(({ id }) => (location.hash = `view=table&assignment=${id}`), complain);
  };
  return { nodes: [box("halves", form, box("card", search.node))] };
}
