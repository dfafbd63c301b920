// The bank: importing an export, and mending a problem.
import { problemSearch } from "./coach_search.js";
import { change } from "./coach_view.js";
import { openDialog } from "./dialog.js";
import { box, button, choice, element, labelled, link, small } from "./dom.js";
import { complain, get, messageOf, upload } from "./server.js";
import { lang, say } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

const DRAFT_LINE = /^[ \t]*(draft|草稿)[ \t]*[:：].*\n?/im;

/** @type {Record<string, import("./words.js").Word>} */
const NEXT_STEPS = { mend: "stepMend", tests: "stepTests", "right program": "stepProgram", describe: "stepDescribe", confirm: "stepConfirm" };

/** @param {Row} account */
function accountOf({ problems, skipped }) {
  const added = problems.filter((/** @type {Row} */ problem) => problem.new);
  const listed = [...added.map((/** @type {Row} */ { title, notes }) => element("li", {}, title, " ", small(notes.join(" ")))),
    ...skipped.map((/** @type {Row} */ { title, reason }) => element("li", { className: "WA" }, say("skipped", title, reason)))];
  return [element("b", {}, say("imported", added.length, problems.length - added.length, skipped.length)), element("ul", { className: "found" }, ...listed)];
}

/** @param {Row} problem */
function actionsOf(problem) {
  const isOpen = element("input", { type: "checkbox", checked: Boolean(problem.is_practice) });
  isOpen.onchange = () => change("practice", { problem: problem.id, edition: problem.edition, is_open: (problem.is_practice = Number(isOpen.checked)) }).catch(complain);
  const edit = problem.is_built_in ? "" : link({ view: "problem", problem: problem.id }, say(NEXT_STEPS[problem.next] ?? "edit"));
  return box("row", element("label", { className: "row" }, isOpen, say("forPractice")), edit);
}

/** @type {import("./coach_view.js").ViewMaker} */
export async function bankView() {
  const search = await problemSearch(actionsOf), account = box("stack"), file = element("input", { type: "file", id: "export" });
  const encoding = choice("encoding", [["", "UTF-8"], ["gbk", "GBK"], ["big5", "Big5"]]);
  account.setAttribute("aria-live", "polite");
  file.onchange = async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    account.replaceChildren(say("importing"));
    const parts = chosen.size > 2 ** 30 ? [say("exportTooLarge")] : await upload("/coach/import", { name: chosen.name, encoding: encoding.value }, chosen).then(accountOf, (error) => [box("trouble", messageOf(error))]);
    await search.reload();
    account.replaceChildren(...parts);
    file.value = "";
  };
  return { nodes: [box("card", element("h2", {}, say("importExport")), small(say("exportHint")), box("row", labelled(say("textEncoding"), encoding), labelled(say("exportFile"), file)), account), box("card", search.node)] };
}

/** @param {string} problem @param {() => unknown} added */
function addTest(problem, added) {
  const field = (/** @type {string} */ name) => element("textarea", { name, rows: 5, required: name === "answer" });
  openDialog(say("addTest"), [labelled(say("input"), field("input")), labelled(say("answer"), field("answer"))], (fields) => change("test", { ...fields, problem }).then(added));
}

/** @type {import("./coach_view.js").ViewMaker} */
export async function problemView({ problem }) {
  const { about, files } = await get("/coach/problem", { problem }), checked = element("pre", { className: "verified", tabIndex: 0 });
  const verify = () => {
    checked.textContent = say("verifying");
    get("/coach/verify", { problem }).then(({ text }) => (checked.textContent = text), (error) => (checked.textContent = messageOf(error)));
  };
  const editorOf = (/** @type {string} */ name) => {
    const text = element("textarea", { value: files[name] ?? "", rows: name === "points.txt" ? 4 : 14, spellcheck: false }), status = box("text");
    const save = async (/** @type {string} */ value) => {
      status.replaceChildren(await change("file", { problem, name, text: value }).then(() => {
        text.value = value;
        confirmation.hidden = !DRAFT_LINE.test(value);
        if (!name.startsWith("statement")) verify();
        return small(say("saved"));
      }, (error) => box("trouble", messageOf(error))));
    };
    const confirmation = button(say("confirmDraft"), () => confirm(say("confirmConfirm")) && save(text.value.replace(DRAFT_LINE, "")), "", "main");
    confirmation.hidden = name !== "problem.txt" || !DRAFT_LINE.test(text.value);
    const title = say(name === "problem.txt" ? "description" : name === "points.txt" ? "points" : "statement", name);
    return box("card", labelled(title, text), box("row", button(say("save"), () => save(text.value)), confirmation), status);
  };
  const statements = Object.keys(files).filter((name) => name.startsWith("statement"));
  const names = ["problem.txt", ...(statements.length > 0 ? statements : ["statement.md"]), ...("points.txt" in files ? ["points.txt"] : [])];
  verify();
  return { nodes: [box("row", element("h1", {}, about.title[lang]), button(say("addTest"), () => addTest(problem, () => dispatchEvent(new Event("hashchange"))))),
    box("sides", box("stack", ...names.map(editorOf)), box("card", element("h2", {}, say("whatItMakes")), small(say("readInputs")), checked))] };
}
