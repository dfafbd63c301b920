// The coach's page: how the class is doing and, unless it is on the projector, each pupil.
import { listAttempts, showAttempt, verdictOf } from "./attempts.js";
import { byId, element, fill, toggle } from "./dom.js";
import { Refusal, addressOf, get, keepFresh, messageOf, post } from "./server.js";
import { say, switchLanguage, translatePage } from "./words.js";

/**
 * @typedef {import("./server.js").Attempt} Attempt
 * @typedef {{ latest: Attempt, attempts: number, failures: number, failingFor: number }} Cell
 * @typedef {{ id: number, name: string, number: string, isTaken: boolean, cells: (Cell | null)[] }} Pupil
 * @typedef {{ problems: import("./server.js").Problem[], pupils: Pupil[], code: string, addresses: string[],
 *   standings: { doubtful: number, stale: number, judging: number, dissent: string }[], hasBoardPage: boolean, hasWorkbook: boolean }} Table
 */

const REFRESH = 1500;
/** A pupil is stuck after so many failures in a row, or so many seconds. */
const STUCK_FAILURES = 3, STUCK_SECONDS = 600;

/** @type {{ pupil: number, attempt?: number } | undefined} */
let chosen;
let wasRefused = false, wasProjecting = false;

/** @param {Table} table */
function showInvitation({ addresses, code }) {
  const parts = [element("span", {}, say("pupilsOpen")), ...addresses.map((address) => element("b", {}, address))];
  fill(byId("invitation"), code ? [...parts, element("span", {}, say("codeIs")), element("b", {}, code)] : parts);
}

/** @param {Pupil} pupil */
function labelOf({ name, number }) {
  return number ? `${name} ${number}` : name;
}

/** What the coach can decide about a problem's marks, and which of them changed. @param {Table} table @param {number} index */
function decisionsOf({ problems, pupils, standings }, index) {
  const { name, keys, title } = problems[index], { doubtful, stale, judging } = standings[index];
  /** @param {string} action @param {import("./words.js").Word} label @param {import("./words.js").Word} question */
  const button = (action, label, question) => {
    const onclick = () => confirm(say(question, title)) && post(`/coach/${action}`, { problem: name, key: keys[0] }).then(refresh, complain);
    return element("button", { id: `${action}-${keys[0]}`, onclick }, say(label));
  };
  if (doubtful > 0) {
    const answers = [button("same", "same", "confirmSame"), button("different", "different", "confirmDifferent")];
    return [element("p", { className: "cause row" }, say("doubt", doubtful), ...answers)];
  }
  if (judging > 0) return [element("p", { className: "cause" }, say("judgingAgain", judging))];
  const again = pupils.flatMap((pupil) => {
    const { was, result } = pupil.cells[index]?.latest ?? {};
    return was && result ? [{ pupil, was, result }] : [];
  });
  const changes = again.filter(({ was, result }) => was.verdict !== result.verdict || was.score !== result.score)
    .map(({ pupil, was, result }) => element("li", {}, say("change", labelOf(pupil), was.verdict, was.score, result.verdict, result.score)));
  const report = again.length > 0 ? [element("p", { className: "small" }, say("changes", again.length, changes.length)), element("ul", {}, ...changes)] : [];
  const offer = element("p", { className: stale > 0 ? "cause row" : "row" }, stale > 0 ? say("stale", stale) : "", button("rejudge", "judgeAgain", "confirmJudgeAgain"));
  return pupils.some((pupil) => pupil.cells[index]) ? [...report, offer] : [];
}

/** @param {Table} table @param {number} index @param {boolean} isProjecting */
function summaryOf(table, index, isProjecting) {
  const { problems, pupils } = table;
  const cells = pupils.flatMap((pupil) => pupil.cells[index] ?? []);
  const accepted = cells.filter(({ latest }) => latest.result?.verdict === "AC").length;
  /** @type {Map<string, number>} */
  const causes = new Map();
  for (const cause of cells.flatMap(({ latest }) => latest.result?.causes ?? [])) causes.set(cause, (causes.get(cause) ?? 0) + 1);
  return element("div", { className: "card" },
    element("h2", {}, problems[index].title),
    element("progress", { max: Math.max(pupils.length, 1), value: accepted }),
    element("p", { className: "small" }, say("progress", accepted, cells.length - accepted, pupils.length - cells.length)),
    element("ul", {}, ...[...causes].sort((a, b) => b[1] - a[1]).map(([cause, count]) => element("li", {}, say("causeCount", cause, count)))),
    ...(isProjecting || !table.standings[index].dissent ? [] : [element("p", { className: "cause" }, table.standings[index].dissent)]),
    ...(isProjecting ? [] : decisionsOf(table, index)));
}

/** @param {Pupil} pupil @param {Cell | null} cell @param {number} index */
function cellOf({ id }, cell, index) {
  if (!cell) return element("td");
  const { latest, attempts, failures, failingFor } = cell, isStuck = failures >= STUCK_FAILURES || failingFor >= STUCK_SECONDS;
  const history = isStuck ? say("stuck", failures, Math.floor(failingFor / 60)) : say("attemptCount", attempts);
  const about = element("span", { className: "small" }, [latest.result?.notes, history].filter(Boolean).join(" · "));
  const isChosen = chosen?.pupil === id && chosen.attempt === latest.number;
  return element("td", { className: isStuck ? "stuck" : "" }, toggle(`cell-${id}-${index}-${latest.number}`, isChosen, () => choose(id, latest.number), verdictOf(latest), about));
}

/** @param {Pupil} pupil */
function rowOf(pupil) {
  const about = element("span", { className: "small" }, [pupil.number, pupil.isTaken ? "" : say("notJoined")].filter(Boolean).join(" · "));
  const name = toggle(`pupil-${pupil.id}`, false, () => choose(pupil.id, undefined), pupil.name, about);
  return element("tr", {}, element("td", {}, name), ...pupil.cells.map((cell, i) => cellOf(pupil, cell, i)));
}

/** @param {Table} table */
function showTable({ problems, pupils, hasWorkbook }) {
  const headings = element("tr", {}, ...[say("name"), ...problems.map(({ title }) => title)].map((text) => element("th", {}, text)));
  fill(byId("table"), pupils.length > 0 ? [headings, ...pupils.map(rowOf)] : [element("caption", {}, say("nobodyYet"))]);
  const files = /** @type {const} */ (["marks.xlsx", "marks.csv", "report.html", "feedback.zip"]).slice(hasWorkbook ? 0 : 1);
  const links = files.map((file) => element("a", { href: addressOf(`/coach/download/${file}`) }, say(file)));
  fill(byId("downloads"), [element("span", {}, say("download")), ...links]);
}

/** @param {Table} table */
async function showPupil({ problems, pupils, hasBoardPage }) {
  const pupil = pupils.find(({ id }) => id === chosen?.pupil);
  byId("pupil").hidden = !pupil;
  byId("named").classList.toggle("has-pupil", pupil !== undefined);
  if (!pupil) return;
  /** @type {Attempt[]} */
  const attempts = await (await get("/coach/pupil", { pupil: pupil.id })).json();
  const attempt = attempts.find(({ number }) => number === chosen?.attempt) ?? attempts[attempts.length - 1];
  byId("pupil-name").textContent = labelOf(pupil);
  byId("free").hidden = !pupil.isTaken;
  byId("free").onclick = () => confirm(say("confirmFree", labelOf(pupil))) && post("/coach/free", { pupil: String(pupil.id) }).then(refresh, complain);
  listAttempts(attempts, attempt, (number) => choose(chosen?.pupil ?? pupil.id, number), ({ problem }) => problems[problem].title);
  await showAttempt(attempt, { prefix: "/coach", owner: { pupil: pupil.id }, hasBoardPage, buttons: [] });
}

/** @param {unknown} error */
function complain(error) {
  byId("trouble").textContent = messageOf(error);
}

/** On the projector, the names are not only hidden but taken out of the page. */
const refresh = keepFresh(async () => {
  const isProjecting = location.hash === "#projector";
  document.body.classList.toggle("projecting", isProjecting);
  byId("projector").setAttribute("aria-pressed", String(isProjecting));
  byId("named").hidden = isProjecting;
  if (isProjecting && !wasProjecting) {
    chosen = undefined;
    for (const id of ["table", "pupil-name", "problems"]) byId(id).replaceChildren();
  }
  wasProjecting = isProjecting;
  /** @type {Table} */
  const table = await (await get("/coach/table").catch((error) => {
    wasRefused = error instanceof Refusal && error.status > 0;
    if (wasRefused) complain(error);
    throw error;
  })).json();
  if (wasRefused) byId("trouble").textContent = "";
  wasRefused = false;
  showInvitation(table);
  fill(byId("problems"), table.problems.map((_, i) => summaryOf(table, i, isProjecting)));
  if (!isProjecting) showTable(table);
  await showPupil(table);
  return REFRESH;
});

/** @param {number} pupil @param {number | undefined} attempt */
async function choose(pupil, attempt) {
  const isNew = chosen?.pupil !== pupil;
  chosen = { pupil, attempt };
  byId("trouble").textContent = "";
  await refresh();
  if (isNew) byId("pupil-name").focus();
}

history.replaceState(null, "", `/coach${location.hash}`);
byId("projector").onclick = () => (location.hash = location.hash === "#projector" ? "" : "projector");
byId("language").onclick = () => {
  switchLanguage();
  void refresh();
};
addEventListener("hashchange", refresh);
translatePage();
void refresh();
