// What the views of the coach's page share.
import { button, element } from "./dom.js";
import { addressOf, complain, post } from "./server.js";
import { say } from "./words.js";

/**
 * A view is built once for its address. Its `update` is then called again and again, with a fresh overview.
 * @typedef {import("./server.js").Row} Row
 * @typedef {{ nodes: (Node | string)[], update?: (overview: Row) => unknown }} View
 * @typedef {(wanted: Record<string, string>, overview: Row) => Promise<View>} ViewMaker
 */

/** Has the present view updated now. */
export function changed() {
  dispatchEvent(new Event("changed"));
}

/** @param {string} path @param {Record<string, string | number | Blob>} fields */
export async function change(path, fields) {
  const answer = await post(`/coach/${path}`, fields);
  changed();
  return answer;
}

/** A button that changes something, after a question if there is one. @param {string} text @param {string} path @param {Record<string, string | number>} fields */
export function action(text, path, fields, question = "") {
  return button(text, () => (!question || confirm(question)) && change(path, fields).catch(complain), `${path}-${Object.values(fields).join("-")}`);
}

/** @param {Row} pupil */
export function labelOf({ name, number }) {
  return number ? `${name} ${number}` : name;
}

/** @param {Row[]} rows @param {string | number} id */
export function rowWithId(rows, id) {
  return rows.find((row) => String(row.id) === String(id));
}

/**
 * Each is saved under the name of its class and assignment, so that a term's files can be told apart.
 * @param {("marks.xlsx" | "marks.csv" | "report.html" | "feedback.zip")[]} files @param {{ class: string } | { assignment: string }} query @param {Row} overview
 */
export function downloads(files, query, overview) {
  const assignment = "assignment" in query ? rowWithId(overview.assignments, query.assignment) : undefined;
  const names = [rowWithId(overview.classes, "class" in query ? query.class : assignment?.class)?.name, assignment?.title].filter(Boolean);
  const linkTo = (/** @type {typeof files[0]} */ file) => element("a", { href: addressOf(`/coach/download/${file}`, query), download: [...names, file].join("-") }, say(file));
  return element("p", { className: "row" }, say("download"), ...files.filter((file) => overview.has_workbook || file !== "marks.xlsx").map(linkTo));
}
