// The pupil's page: a statement, a program and its attempts.
import { forgetReport, listAttempts, showAttempt } from "./attempts.js";
import { byId, element, fill, toggle } from "./dom.js";
import { closeDraft, fieldsToSend, openDraft, replaceSource, startSending } from "./editor.js";
import { typeset } from "./formulas.js";
import { showJoining } from "./join.js";
import { Refusal, get, keepFresh, messageOf, post } from "./server.js";
import { lang, say, switchLanguage, translatePage } from "./words.js";

/**
 * @typedef {import("./server.js").Attempt} Attempt
 * @typedef {{ class: string, id: number, name: string, label: string, problems: import("./server.js").Problem[],
 *   languages: string[], attempts: Attempt[], hasBoardPage: boolean }} Me
 */

const WHILE_WAITING = 700, AT_REST = 5000;

/** @type {Me | undefined} */
let me;
/** The attempt on show; the newest if there is none. @type {number | undefined} */
let chosen;
let shownStatement = "";

/** The address names the problem, so a reload comes back to it. @param {Me} known */
function problemIndex(known) {
  const name = new URLSearchParams(location.hash.slice(1)).get("problem");
  return Math.max(known.problems.findIndex((problem) => problem.name === name), 0);
}

/** @param {Me} known */
function showTabs(known) {
  fill(byId("tabs"), known.problems.map(({ name, title }, i) => {
    const verdict = known.attempts.filter((attempt) => attempt.problem === i && !attempt.hasInput).pop()?.result?.verdict;
    const mark = element("b", { className: verdict ?? "" }, verdict === undefined ? "" : verdict === "AC" ? " ✓" : " ✗");
    return toggle(`tab-${i}`, i === problemIndex(known), () => (location.hash = String(new URLSearchParams({ problem: name }))), title, mark);
  }));
}

/** @param {Me} known @param {number} index */
async function showStatement(known, index) {
  const problem = known.problems[index], wanted = `${problem.keys[0]} ${lang}`;
  document.title = `${problem.title} · qipan`;
  byId("title").textContent = problem.title;
  byId("limits").textContent = say("limits", problem.seconds, problem.megabytes);
  byId("files").textContent = problem.file && say("files", problem.file);
  byId("own").hidden = !problem.takesInput;
  if (wanted === shownStatement) return;
  byId("statement").replaceChildren();
  shownStatement = "";
  byId("statement").innerHTML = await (await get("/statement", { problem: index })).text();
  typeset(byId("statement"));
  shownStatement = wanted;
}

/** @param {Me} known */
function showDraft(known) {
  openDraft(known.problems[problemIndex(known)].keys.map((key) => `draft.${known.class}.${known.name}.${key}`), known.languages);
}

/** @param {Attempt} attempt */
async function editAgain({ number, language }) {
  replaceSource(await (await get("/source", { attempt: number })).arrayBuffer(), language);
}

/** @param {Me} known */
async function showWork(known) {
  const index = problemIndex(known), attempts = known.attempts.filter((attempt) => attempt.problem === index);
  const attempt = attempts.find(({ number }) => number === chosen) ?? attempts[attempts.length - 1];
  const again = element("button", { id: `edit-${attempt?.number}`, onclick: () => editAgain(attempt).catch(complain) }, say("editAgain"));
  byId("who").textContent = known.label;
  showTabs(known);
  showDraft(known);
  byId("history").hidden = attempts.length === 0;
  listAttempts(attempts, attempt, choose);
  await showStatement(known, index);
  await showAttempt(attempt, { prefix: "", owner: {}, hasBoardPage: known.hasBoardPage, buttons: [again] });
}

function forgetPupil() {
  chosen = undefined;
  closeDraft();
  forgetReport();
  for (const id of ["who", "attempts", "trouble"]) byId(id).replaceChildren();
}

const refresh = keepFresh(async () => {
  const before = me?.id;
  try {
    me = await (await get("/me")).json();
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) me = undefined;
    else if (!me) throw error;
  }
  byId("work").hidden = byId("tabs").hidden = byId("who").hidden = byId("leave").hidden = !me;
  if (me?.id !== before) forgetPupil();
  if (!me) return showJoining(refresh).then(() => AT_REST);
  byId("join").hidden = true;
  await showWork(me);
  return me.attempts.some(({ state }) => ["waiting", "judging", "explaining"].includes(state)) ? WHILE_WAITING : AT_REST;
});

/** @param {number} number */
async function choose(number) {
  chosen = number;
  await refresh();
  byId("attempt").scrollIntoView();
}

/** @param {unknown} error */
function complain(error) {
  byId("trouble").textContent = messageOf(error);
}

/** @param {boolean} withInput */
async function send(withInput) {
  const fields = fieldsToSend(withInput);
  byId("trouble").textContent = typeof fields === "string" ? fields : "";
  if (!me || typeof fields === "string") return;
  const markSent = startSending(), { name, keys } = me.problems[problemIndex(me)];
  /** @type {Attempt} */
  const attempt = await (await post("/attempts", { ...fields, problem: name, key: keys[0], pupil: String(me.id) })).json();
  markSent();
  chosen = attempt.number;
  await refresh();
  byId("attempt").scrollIntoView({ block: "nearest" });
}

byId("hand-in").onclick = () => send(false).catch(complain);
byId("try").onclick = () => send(true).catch(complain);
byId("leave").onclick = () => post("/leave", { pupil: String(me?.id) }).then(refresh, complain);
byId("language").onclick = () => {
  switchLanguage();
  void refresh();
};
addEventListener("hashchange", () => {
  byId("trouble").textContent = "";
  if (me) showDraft(me);
  void refresh();
});
translatePage();
void refresh();
