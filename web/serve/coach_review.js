// One pupil's term, their work at one problem, and programs that are alike.
import { attemptView, boardLink, listOf, markOf, reportFrame, sourceList } from "./attempts.js";
import { action, change, changed, labelOf } from "./coach_view.js";
import { openDialog } from "./dialog.js";
import { box, button, element, fill, labelled, link, small } from "./dom.js";
import { complain, get } from "./server.js";
import { dueText, fromField, toField } from "./time.js";
import { say } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

/** @param {Row} pupil @param {number} assignment @param {number} closes */
function moreTimeButton(pupil, assignment, closes) {
  const ask = () => openDialog(say("moreTime"), [labelled(say("ownCloses", labelOf(pupil)), element("input", { name: "closes", type: "datetime-local", value: toField(closes) }))],
    (fields) => change("more-time", { pupil: pupil.id, assignment, closes: fromField(fields.closes) }));
  return button(say("moreTime"), ask, `time-${assignment}-${closes}`);
}

/** @type {import("./coach_view.js").ViewMaker} */
export async function pupilView(wanted) {
  const holder = box("stack");
  const update = async () => {
    const pupil = await get("/coach/pupil", { pupil: wanted.pupil });
    const causes = pupil.causes.map((/** @type {Row} */ { cause, count }) => element("li", {}, say("causeAt", cause, count)));
    const cardOf = (/** @type {Row} */ assignment) => box("card",
      box("row", element("h2", {}, link({ view: "table", assignment: assignment.id }, assignment.title)), small(dueText(assignment)), assignment.closes ? moreTimeButton(pupil, assignment.id, assignment.closes) : ""),
      element("ul", { className: "items" }, ...assignment.items.map((/** @type {Row} */ item) => element("li", { className: "row" }, link({ view: "work", pupil: pupil.id, item: item.id }, item.title), markOf(item)))));
    fill(holder, [box("row", element("h1", {}, labelOf(pupil)), link({ view: "class", class: pupil.class }, say("termMarks"))),
      box("card", element("h2", {}, say("recurring")), causes.length > 0 ? element("ol", {}, ...causes) : small(say("noneRecur"))), box("summaries", ...pupil.assignments.map(cardOf))]);
  };
  return { nodes: [holder], update };
}

/** @param {number} attempt @param {number | string} line */
function addComment(attempt, line) {
  const parts = [labelled(say("commentText"), element("textarea", { name: "text", required: true, rows: 3 })), labelled(say("commentLine"), element("input", { name: "line", type: "number", min: "1", value: String(line) }))];
  openDialog(say("addComment"), parts, (fields) => change("comment", { ...fields, attempt }));
}

/** @param {Record<string, string>} wanted @param {Row} work */
function changeMark({ pupil, item }, work) {
  const parts = [labelled(say("newMark"), element("input", { name: "score", type: "number", min: "0", max: "100", value: work.coach_score ?? "" })),
    labelled(say("markNote"), element("input", { name: "note", value: work.coach_note ?? "" }))];
  openDialog(say("changeMark"), parts, (fields) => change("mark", { ...fields, pupil, item }));
}

/** The problem's page then shows what it makes of the program. @param {number} attempt @param {number} problem */
function adopt(attempt, problem) {
  if (confirm(say("confirmAdopt"))) change("adopt", { attempt }).then(() => (location.hash = `view=problem&problem=${problem}`), complain);
}

/** @type {import("./coach_view.js").ViewMaker} */
export async function workView(wanted, overview) {
  const view = attemptView("/coach", (comment) => [action(say("delete"), "remove-comment", { comment: comment.id })]);
  const heading = box("row"), about = box("stack"), list = element("ol", { className: "attempts" });
  let chosen = 0, shown = 0;
  view.body.onclick = ({ target }) => {
    const line = target instanceof Element && !target.closest("qipan-stepper") && target.closest(".source > li");
    if (line && String(getSelection()) === "") addComment(shown, [...(line.parentElement?.children ?? [])].indexOf(line) + 1);
  };
  const update = async () => {
    const work = await get("/coach/attempts", { pupil: wanted.pupil, item: wanted.item }), { attempts } = work;
    const attempt = attempts.find((/** @type {Row} */ { id }) => id === (chosen || work.attempt)) ?? attempts[attempts.length - 1];
    const mark = work.coach_score ?? work.score;
    shown = attempt?.id;
    fill(heading, [element("h1", {}, link({ view: "pupil", pupil: wanted.pupil }, labelOf(work)), " · ", work.title), link({ view: "table", assignment: work.assignment }, say("backToTable"))]);
    fill(about, [element("h2", {}, mark === undefined ? say("noMark") : say("score", mark)), small(work.coach_note ? say("changedBy", work.coach_note) : ""),
      box("row", button(say("changeMark"), () => changeMark(wanted, work), "mark"), work.closes ? moreTimeButton({ ...work, id: wanted.pupil }, work.assignment, work.own_closes) : "")]);
    fill(list, listOf(attempts, attempt, (id) => [(chosen = id), changed()]));
    const canAdopt = work.is_editable && attempt?.result?.verdict === "AC" && !attempt.has_input;
    await view.show(attempt, attempt ? [button(say("addComment"), () => addComment(attempt.id, ""), `comment-${attempt.id}`), small(say("clickLine")),
      canAdopt ? button(say("adopt"), () => adopt(attempt.id, work.problem), `adopt-${attempt.id}`) : "", boardLink(attempt, overview.has_board)] : []);
  };
  return { nodes: [heading, box("halves review", box("card", about, list), box("card", view.node))], update };
}

/** @param {Row} side @param {number[]} shared */
async function sideOf(side, shared) {
  const { frame, body } = reportFrame(), source = await sourceList("/coach", side.attempt);
  for (const line of shared) source.children[line - 1]?.classList.add("marked");
  body.append(source);
  return box("card", element("h2", {}, labelOf(side)), frame);
}

/** @type {import("./coach_view.js").ViewMaker} */
export async function alikeView(wanted) {
  /** @type {Row[]} */
  const pairs = await get("/coach/alike", { item: wanted.item }), sides = box("sides");
  const show = async (/** @type {Row} */ { first, second, lines }) => sides.replaceChildren(await sideOf(first, lines[0]), await sideOf(second, lines[1]));
  const buttons = pairs.map((pair) => button(say("pair", labelOf(pair.first), labelOf(pair.second), pair.percent), () => show(pair).catch(complain)));
  if (pairs.length > 0) await show(pairs[0]);
  return { nodes: [box("row", element("h1", {}, `${say("alike")} · ${wanted.title}`), link({ view: "table", assignment: wanted.assignment }, say("backToTable"))), box("card", element("p", {}, say(pairs.length > 0 ? "alikeHint" : "noneAlike")), box("row", ...buttons)), sides] };
}
