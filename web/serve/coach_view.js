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

/** @param {("marks.xlsx" | "marks.csv" | "report.html" | "feedback.zip")[]} files @param {Record<string, string | number>} query @param {Row} overview */
export function downloads(files, query, overview) {
  const offered = files.filter((file) => overview.has_workbook || file !== "marks.xlsx");
  return element("p", { className: "row" }, say("download"), ...offered.map((file) => element("a", { href: addressOf(`/coach/download/${file}`, query), download: "" }, say(file))));
}
