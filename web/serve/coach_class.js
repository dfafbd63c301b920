// A class: its term's marks, and its roster.
import { action, change, downloads, labelOf, rowWithId } from "./coach_view.js";
import { openDialog } from "./dialog.js";
import { box, button, choice, element, fill, labelled, link, small, table } from "./dom.js";
import { complain, get } from "./server.js";
import { say } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

/** @param {Row} overview @param {string} id @returns {Row} */
function classIn({ classes }, id) {
  return rowWithId(classes, id) ?? { name: "" };
}

/** @param {Row | undefined} known */
export function editClass(known) {
  const name = element("input", { name: "name", required: true, value: known?.name ?? "" });
  const isOpen = element("input", { name: "is_open", type: "checkbox", value: "1", checked: Boolean(known?.is_open) });
  openDialog(say(known ? "editClass" : "newClass"), [labelled(say("className"), name), element("label", { className: "row" }, isOpen, say("isOpen"))], async (fields) => {
    const { id } = await change("class", { ...fields, class: known?.id ?? "" });
    location.hash = `view=roster&class=${id}`;
  });
}

/** @param {Row} term */
function termTable({ assignments, pupils, totals }) {
  const byPlace = new Map(totals.map((/** @type {Row} */ total) => [`${total.pupil} ${total.assignment}`, total]));
  const rowOf = (/** @type {Row} */ pupil) => {
    /** @type {(Row | undefined)[]} */
    const marks = assignments.map((/** @type {Row} */ { id }) => byPlace.get(`${pupil.id} ${id}`));
    const cells = marks.map((mark) => (mark ? element("span", {}, mark.is_waiting ? "…" : String(mark.score), mark.is_late ? small(say("late")) : "") : "–"));
    return [link({ view: "pupil", pupil: pupil.id }, labelOf(pupil)), ...cells, element("b", {}, String(marks.reduce((sum, mark) => sum + (mark?.score ?? 0), 0)))];
  };
  const headings = assignments.map((/** @type {Row} */ { id, title, full_marks }) => element("span", {}, link({ view: "table", assignment: id }, title), small(` /${full_marks}`)));
  return table([say("name"), ...headings, say("total")], pupils.map(rowOf));
}

/** @type {import("./coach_view.js").ViewMaker} */
export async function classView(wanted, overview) {
  const causes = box("card"), marks = box("");
  const heading = box("row", element("h1", {}, classIn(overview, wanted.class).name), link({ view: "roster", class: wanted.class }, say("roster")), link({ view: "assignment", class: wanted.class }, say("newAssignment")));
  const update = async () => {
    const term = await get("/coach/term", { class: wanted.class });
    const listed = term.causes.map((/** @type {Row} */ { cause, count }) => element("li", {}, say("causeCount", cause, count)));
    fill(causes, [element("h2", {}, say("holdingUp")), listed.length > 0 ? element("ol", {}, ...listed) : small(say("nobodyStuck"))]);
    fill(marks, [termTable(term)]);
  };
  return { nodes: [heading, causes, box("card", marks, downloads(["marks.xlsx", "marks.csv"], { class: wanted.class }, overview))], update };
}

/** Slips to cut out and hand round. @param {Row[]} pupils @param {Row} overview */
function showPins(pupils, { addresses }) {
  const slips = pupils.map((pupil) => box("slip", element("b", {}, labelOf(pupil)), element("span", { className: "pin" }, pupil.pin), small(addresses[0])));
  const parts = [element("p", {}, say("pinsOnce")), box("row", button(say("print"), () => print())), box("slips", ...slips)];
  const dialog = openDialog("PIN", pupils.length > 0 ? parts : [say("noNewPins")]);
  dialog.classList.add("printed");
  dialog.oncancel = (event) => event.preventDefault(); // Esc may be meant for the print preview
}

/** @param {string} id @param {Row} overview */
function addPupils(id, overview) {
  const text = element("textarea", { rows: 8, placeholder: say("rosterExample") }), file = element("input", { type: "file", accept: ".xlsx,.csv,.txt,.tsv" });
  const encoding = choice("encoding", [["", "UTF-8"], ["gbk", "GBK"], ["big5", "Big5"], ["utf-16", "UTF-16"]]);
  openDialog(say("addPupils"), [labelled(say("pasteRoster"), text), labelled(say("orRosterFile"), file), labelled(say("textEncoding"), encoding)], async (fields) =>
    showPins(await change("roster", { class: id, file: file.files?.[0] ?? text.value, encoding: fields.encoding }), overview));
}

/** @param {Row} pupil @param {string} id @param {Row} overview */
function editPupil(pupil, id, { classes }) {
  const parts = [labelled(say("name"), element("input", { name: "name", required: true, value: pupil.name })), labelled(say("number"), element("input", { name: "number", value: pupil.number })),
    labelled(say("class"), choice("class", classes.map((/** @type {Row} */ one) => [one.id, one.name]), Number(id)))];
  openDialog(labelOf(pupil), parts, (fields) => change("pupil", { ...fields, pupil: pupil.id }));
}

/** @param {Row} pupil @param {Row[]} pupils */
function mergePupil(pupil, pupils) {
  const others = pupils.filter((other) => other !== pupil && !other.is_removed).map((other) => /** @type {[number, string]} */ ([other.id, labelOf(other)]));
  const into = Object.assign(choice("into", [["", say("chooseName")], ...others]), { required: true });
  openDialog(say("merge"), [labelled(say("mergeInto", labelOf(pupil)), into)], (fields) => change("merge", { ...fields, pupil: pupil.id }).catch((error) => {
    if (error.status !== 409 || !confirm(say("mergeAnyway", error.message))) throw error;
    return change("merge", { ...fields, pupil: pupil.id, is_sure: 1 });
  }));
}

/** @type {import("./coach_view.js").ViewMaker} */
export async function rosterView(wanted) {
  const holder = box("stack"), id = wanted.class;
  const update = async (/** @type {Row} */ overview) => {
    /** @type {Row[]} */
    const pupils = await get("/coach/class", { class: id }), known = classIn(overview, id);
    const pins = (/** @type {string} */ text, /** @type {Record<string, string | number>} */ fields, question = "") =>
      button(text, () => (!question || confirm(question)) && change("pins", fields).then((made) => showPins(made, overview), complain), `pins-${Object.values(fields).join("-")}`);
    const actionsOf = (/** @type {Row} */ pupil) => box("row", button(say(pupil.is_removed ? "restore" : "renameOrMove"), () => editPupil(pupil, id, overview), `edit-${pupil.id}`),
      ...(pupil.is_removed ? [] : [pins(say("newPin"), { pupil: pupil.id }, say("confirmNewPin", labelOf(pupil))), button(say("merge"), () => mergePupil(pupil, pupils), `merge-${pupil.id}`),
        action(say("remove"), "remove-pupil", { pupil: pupil.id }, say("confirmRemovePupil", labelOf(pupil)))]));
    const rows = pupils.map((pupil) => [element("span", {}, link({ view: "pupil", pupil: pupil.id }, pupil.name), small(pupil.is_removed ? say("removed") : pupil.has_pin ? "" : say("noPin"))), element("td", { className: "whole" }, pupil.number), actionsOf(pupil)]);
    fill(holder, [box("row", element("h1", {}, known.name), link({ view: "class", class: id }, say("termMarks")), link({ view: "assignment", class: id }, say("newAssignment"))),
      box("card", box("row", button(say("addPupils"), () => addPupils(id, overview), "add-pupils", "main"), pins(say("missingPins"), { class: id }), pins(say("allPins"), { class: id, all: 1 }, say("confirmAllPins")),
        button(say("editClass"), () => editClass(known), `edit-class-${known.is_open}`)), rows.length > 0 ? table([say("name"), say("number"), ""], rows) : small(say("nobodyYet")))]);
  };
  return { nodes: [holder], update };
}
