// One assignment: how the class is doing and, unless it is on the projector, each pupil.
import { verdictText } from "./attempts.js";
import { problemSearch } from "./coach_search.js";
import { action, change, downloads, labelOf } from "./coach_view.js";
import { openDialog } from "./dialog.js";
import { box, button, element, fill, link, small, table } from "./dom.js";
import { complain, get } from "./server.js";
import { clock, dueText, timeText } from "./time.js";
import { say } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

/** A pupil is stuck after so many failures in a row, or so many seconds. */
const STUCK_FAILURES = 3, STUCK_SECONDS = 600;

/** @param {Row} item */
async function linkWork({ id, title }) {
  const choose = (/** @type {Row} */ problem) => confirm(say("confirmLink", title, problem.title)) && change("link", { item: id, problem: problem.id }).then(() => dialog.close(), complain);
  const search = await problemSearch((problem) => button(say("thisOne"), () => choose(problem))), dialog = openDialog(say("linkWork"), [search.node]);
}

/** @param {Row} item @param {Map<number, Row>} pupils */
function changesOf({ marks }, pupils) {
  /** @type {Row[]} */
  const again = marks.filter((/** @type {Row} */ mark) => mark.was_verdict && pupils.has(mark.pupil)), waiting = again.filter((mark) => mark.is_judged_again).length;
  const changes = again.filter((mark) => mark.was_verdict !== mark.verdict || mark.was_score !== mark.score)
    .map((mark) => element("li", {}, say("change", labelOf(pupils.get(mark.pupil) ?? {}), mark.was_verdict, mark.was_score, mark.verdict, mark.score)));
  return again.length === 0 ? [] : [small(waiting > 0 ? say("judgingAgain", waiting) : say("changes", again.length, changes.length)), element("ul", {}, ...changes)];
}

/** What the coach can decide about a problem's marks. @param {Row} item @param {Map<number, Row>} pupils */
function decisionsOf(item, pupils) {
  const { id, title, assignment, marks, maybe, is_linked, fault, warnings } = item, stale = marks.filter((/** @type {Row} */ mark) => mark.is_stale).length;
  if (maybe) return [box("cause row", say("doubt"), action(say("same"), "link", { item: id, problem: maybe }, say("confirmSame")), action(say("different"), "link", { item: id }, say("confirmDifferent")))];
  if (!is_linked) return [box("cause row", say("unlinked"), button(say("linkWork"), () => linkWork(item).catch(complain), `link-${id}`))];
  const notes = [fault && box("cause text", say("fault", fault)), warnings && element("details", {}, element("summary", {}, say("warnings")), box("text small", warnings))].filter(Boolean);
  const offers = [stale > 0 ? say("stale", stale) : "", action(say("judgeAgain"), "judge-again", { item: id }, say("confirmJudgeAgain", title)), link({ view: "alike", item: id, title, assignment }, say("alike"))];
  return [...notes, ...changesOf(item, pupils), ...(marks.length > 0 ? [box(stale > 0 ? "cause row" : "row", ...offers)] : [])];
}

/** @param {Row} item @param {Map<number, Row>} pupils @param {boolean} isProjecting */
function summaryOf(item, pupils, isProjecting) {
  /** @type {Row[]} */
  const marks = item.marks.filter((/** @type {Row} */ mark) => mark.attempts > 0 && pupils.has(mark.pupil)), accepted = marks.filter(({ verdict }) => verdict === "AC").length;
  /** @type {Map<string, number>} */
  const causes = new Map();
  for (const cause of marks.flatMap(({ result }) => result?.causes ?? [])) causes.set(cause, (causes.get(cause) ?? 0) + 1);
  return box("card", element("h2", {}, item.title), element("progress", { max: Math.max(pupils.size, 1), value: accepted }),
    small(say("progress", accepted, marks.length - accepted, pupils.size - marks.length)),
    element("ul", {}, ...[...causes].sort((a, b) => b[1] - a[1]).map(([cause, count]) => element("li", {}, say("causeCount", cause, count)))),
    ...(isProjecting ? [] : decisionsOf(item, pupils)));
}

/** @param {Row} pupil @param {Row} item @param {Row | undefined} mark @param {boolean} isOpen */
function cellOf(pupil, item, mark, isOpen) {
  const address = { view: "work", pupil: pupil.id, item: item.id };
  if (!mark) return link(address, "–");
  const minutes = Math.floor((clock() - mark.failing_since) / 60), isStuck = isOpen && (mark.failures >= STUCK_FAILURES || 60 * minutes >= STUCK_SECONDS);
  const own = mark.verdict ? verdictText(mark.verdict, mark.score) : say(mark.state === "failed" ? "notChecked" : "waiting");
  const about = [mark.is_late ? say("late") : mark.late_score !== undefined && say("lateScore", mark.late_score), mark.coach_note && say("changedBy", mark.coach_note), mark.result?.notes,
    isStuck ? say("stuck", mark.failures, minutes) : say("attemptCount", mark.attempts)];
  return element("td", { className: isStuck ? "stuck" : "" }, link(address, mark.coach_score === undefined ? own : element("b", {}, say("score", mark.coach_score))), small(about.filter(Boolean).join(" · ")));
}

/** A test's pupils are in the order of their ranks. @param {Row} assignment */
function marksTable({ kind, items, pupils, closes = Infinity }) {
  /** @type {Map<number, Row>[]} */
  const byPupil = items.map((/** @type {Row} */ { marks }) => new Map(marks.map((/** @type {Row} */ mark) => [mark.pupil, mark])));
  const totalOf = (/** @type {Row} */ { id }) => byPupil.reduce((sum, marks) => sum + (marks.get(id)?.coach_score ?? marks.get(id)?.score ?? 0), 0);
  const rankOf = (/** @type {Row} */ pupil) => 1 + pupils.filter((/** @type {Row} */ other) => totalOf(other) > totalOf(pupil)).length;
  const rowOf = (/** @type {Row} */ pupil) => [
    ...(kind === "test" ? [String(rankOf(pupil))] : []),
    element("span", {}, link({ view: "pupil", pupil: pupil.id }, labelOf(pupil)), pupil.closes ? small(say("dueAt", timeText(pupil.closes))) : ""),
    ...items.map((/** @type {Row} */ item, /** @type {number} */ index) => cellOf(pupil, item, byPupil[index].get(pupil.id), clock() < (pupil.closes ?? closes))), element("b", {}, String(totalOf(pupil)))];
  const ordered = kind === "test" ? [...pupils].sort((a, b) => totalOf(b) - totalOf(a)) : pupils;
  return pupils.length > 0 ? table([...(kind === "test" ? [say("rank")] : []), say("name"), ...items.map((/** @type {Row} */ { title }) => title), say("total")], ordered.map(rowOf)) : small(say("nobodyYet"));
}

/** On the projector, the names are not only hidden but left out of the page. @type {import("./coach_view.js").ViewMaker} */
export async function tableView(wanted, overview) {
  const heading = box("row"), summaries = box("summaries"), marks = box(""), isProjecting = "projector" in wanted, own = { view: "table", assignment: wanted.assignment };
  const update = async (/** @type {Row} */ { addresses, code }) => {
    const assignment = await get("/coach/table", { assignment: wanted.assignment, from: wanted.from ?? 0 }), next = Number(wanted.from ?? 0) + assignment.items.length;
    const pupils = new Map(assignment.pupils.map((/** @type {Row} */ pupil) => [pupil.id, pupil]));
    const isSecret = isProjecting && assignment.kind === "test" && clock() < assignment.ends;
    fill(heading, [element("h1", {}, assignment.title), small(dueText(assignment)), isProjecting ? element("b", {}, addresses[0], code && ` · ${say("codeIs")}${code}`) : "",
      ["homework", "test"].includes(assignment.kind) && !isProjecting ? link({ view: "assignment", assignment: assignment.id }, say("edit")) : "",
      isProjecting ? link(own, say("leaveProjector")) : link({ ...own, projector: 1 }, say("projector")), next < assignment.item_count ? link({ ...own, from: next }, say("moreProblems")) : ""]);
    fill(summaries, isSecret ? [] : assignment.items.map((/** @type {Row} */ item) => summaryOf({ ...item, assignment: assignment.id }, pupils, isProjecting)));
    if (!isProjecting) fill(marks, [marksTable(assignment)]);
  };
  const files = downloads(["marks.xlsx", "marks.csv", "report.html", "feedback.zip"], { assignment: wanted.assignment }, overview);
  return { nodes: [heading, summaries, isProjecting ? "" : box("card", marks, files)], update };
}
