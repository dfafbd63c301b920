// The bank: importing an export, and mending a problem.
import { problemSearch } from "./coach_search.js";
import { change } from "./coach_view.js";
import { openDialog } from "./dialog.js";
import { box, button, choice, element, labelled, link, small, table } from "./dom.js";
import { Refusal, complain, get, messageOf, post, upload } from "./server.js";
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

/** A slip in a test would mark right programs wrong, so the right program is asked first. @param {string} problem @param {() => unknown} added */
function addTest(problem, added) {
  const field = (/** @type {string} */ name) => element("textarea", { name, rows: 5, required: name === "answer" });
  const wordsOf = (/** @type {string} */ text) => text.trim().split(/\s+/).join(" ");
  openDialog(say("addTest"), [labelled(say("input"), field("input")), labelled(say("answer"), field("answer"))], async ({ input, answer }) => {
    const { text, errors, is_sound } = await post("/coach/solve", { problem, input });
    const doubt = !is_sound ? say("testUnchecked", errors.trim().replace(/\S*\/input:(\d+):\d+: /, say("onLine", "$1"))) : wordsOf(text) !== wordsOf(answer) && say("testDiffers", wordsOf(text).slice(0, 200));
    if (doubt && !confirm(doubt)) throw new Refusal(400, say("testNotAdded"));
    await change("test", { problem, input, answer }).then(added);
  });
}

/** @type {import("./coach_view.js").ViewMaker} */
export async function problemView({ problem }) {
  const { about, files, added } = await get("/coach/problem", { problem }), checked = element("pre", { className: "verified", tabIndex: 0 });
  const verify = () => {
    checked.textContent = say("verifying");
    get("/coach/verify", { problem }).then(({ text, errors }) => (checked.textContent = text + errors), (error) => (checked.textContent = messageOf(error)));
  };
  const editorOf = (/** @type {string} */ name) => {
    const text = element("textarea", { name, value: files[name] ?? "", rows: name === "points.txt" ? 4 : 14, spellcheck: false }), status = box("text");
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
  const editors = box("stack", ...names.map(editorOf)), tests = box("");
  const testsChanged = async () => {
    const now = await get("/coach/problem", { problem }), points = editors.querySelector("textarea[name='points.txt']");
    if (points instanceof HTMLTextAreaElement) points.value = now.files["points.txt"];
    showTests(now.added);
  };
  /** @param {Row[]} listed */
  function showTests(listed) {
    const remove = (/** @type {number} */ number) => confirm(say("confirmRemoveTest")) && change("remove-test", { problem, number }).then(testsChanged, complain);
    const rows = listed.map(({ number, input, answer }) => [element("code", {}, input), element("code", {}, answer), button(say("delete"), () => remove(number))]);
    tests.replaceChildren(rows.length > 0 ? table([say("input"), say("answer"), ""], rows) : "");
    verify();
  }
  showTests(added);
  return { nodes: [element("h1", {}, about.title[lang]), box("sides", editors, box("stack",
    box("card", box("row", element("h2", {}, say("addedTests")), button(say("addTest"), () => addTest(problem, testsChanged))), tests),
    box("card", element("h2", {}, say("whatItMakes")), small(say("readInputs")), checked)))] };
}
