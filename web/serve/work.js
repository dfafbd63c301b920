// One problem on the pupil's page: its statement, the editor and the attempts.
import { attemptView, boardLink, isPending, listOf } from "./attempts.js";
import { button, byId, fill } from "./dom.js";
import { closeDraft, openDraft, saveDrafts } from "./drafts.js";
import { fieldsToSend, markLines, replaceSource } from "./editor.js";
import { typeset } from "./formulas.js";
import { complain, fetchFrom, get, post } from "./server.js";
import { clock } from "./time.js";
import { lang, say } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

const view = attemptView("");

/** The attempt on show; the newest if there is none. @type {number | undefined} */
let chosen;
let shownStatement = "";
byId("attempt").append(view.node);

/** Returns whether it is there yet. @param {Row} item */
async function showStatement(item) {
  const wanted = `${item.id} ${item.version} ${lang}`;
  document.title = `${item.title} · qipan`;
  byId("title").textContent = item.title;
  byId("limits").textContent = item.seconds ? say("limits", item.seconds, item.megabytes) : "";
  byId("files").textContent = item.is_broken ? say("broken") : item.file && say("files", item.file);
  if (wanted === shownStatement) return true;
  const html = await (await fetchFrom("/statement", { item: item.id })).text();
  byId("statement").innerHTML = html;
  byId("statement").append(html ? "" : say("preparing"));
  typeset(byId("statement"));
  shownStatement = html ? wanted : "";
  return Boolean(html) || item.is_broken || !item.is_open;
}

/** What handing in would mean now. @param {Row} assignment @param {Row} item @returns {import("./words.js").Word} */
function ruleOf({ kind, closes = Infinity, ends, counts }, item) {
  if (item.is_locked) return "locked";
  if (!item.is_open) return "noLongerOpen";
  if (kind === "test") return clock() >= ends ? "onlyPractice" : clock() >= closes ? "testClosed" : counts === "best" ? "inTestBest" : "inTestLast";
  return clock() >= closes ? "willBeLate" : counts === "best" ? "bestCounts" : "latestCounts";
}

/** @param {Row} attempt */
async function editAgain({ id, language }) {
  replaceSource(await (await fetchFrom("/source", { attempt: id })).arrayBuffer(), language);
}

export function closeWork() {
  chosen = undefined;
  shownStatement = "";
  closeDraft();
  void view.show(undefined, []);
  for (const id of ["attempts", "statement", "changed-mark"]) byId(id).replaceChildren();
}

/** Returns whether anything is being waited for. @param {Row} me @param {Row} assignment @param {number} id @param {() => Promise<unknown>} refresh */
export async function showWork(me, assignment, id, refresh) {
  const item = await get("/item", { item: id }), rule = ruleOf(assignment, item);
  /** @type {Row[]} */
  const attempts = item.attempts, attempt = attempts.find((one) => one.id === chosen) ?? attempts[attempts.length - 1];
  const choose = async (/** @type {number} */ wanted) => {
    chosen = wanted;
    await refresh();
    byId("results").scrollTop = 0;
    byId("results").scrollIntoView({ block: "nearest" });
  };
  const send = async (/** @type {boolean} */ withInput) => {
    const fields = fieldsToSend(withInput);
    byId("trouble").textContent = typeof fields === "string" ? fields : "";
    if (typeof fields === "string") return;
    const sent = await post("/attempts", { ...fields, item: id, pupil: me.id, practice: Number(rule === "onlyPractice") });
    void saveDrafts();
    await choose(sent.id);
  };
  byId("rule").textContent = say(rule);
  byId("hand-in").textContent = say(rule === "onlyPractice" ? "check" : "handIn");
  byId("hand-in").onclick = () => send(false).catch(complain);
  byId("try").onclick = () => send(true).catch(complain);
  for (const name of ["hand-in", "try"]) byId(name).toggleAttribute("disabled", ["locked", "noLongerOpen", "testClosed"].includes(rule));
  if (item.is_locked) closeDraft();
  else await openDraft(me, item);
  const hasStatement = await showStatement(item);
  const mark = assignment.items.find((/** @type {Row} */ one) => one.id === id);
  byId("changed-mark").textContent = mark.coach_note ? say("markChanged", mark.score, mark.coach_note) : "";
  byId("no-attempts").hidden = attempts.length > 0;
  fill(byId("attempts"), listOf(attempts, attempt, choose));
  const lines = await view.show(attempt, attempt ? [button(say("editAgain"), () => editAgain(attempt).catch(complain), `edit-${attempt.id}`), boardLink(attempt, me.has_board)] : []);
  if (lines) markLines(lines);
  return !hasStatement || attempts.some(isPending);
}
