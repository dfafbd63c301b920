// The pupil's page: what is due, the marks, and one problem at a time.
import { markOf } from "./attempts.js";
import { openDialog } from "./dialog.js";
import { box, button, byId, element, fill, link, small, table } from "./dom.js";
import { forgetOthersDrafts, saveDrafts } from "./drafts.js";
import { Refusal, complain, get, keepFresh, post } from "./server.js";
import { showEntrance } from "./sign_in.js";
import { clock, dueText, setClock } from "./time.js";
import { say, switchLanguage, translatePage } from "./words.js";
import { closeWork, showWork } from "./work.js";

/** @typedef {import("./server.js").Row} Row */

const WHILE_WAITING = 700, AT_REST = 5000;

/** @type {Row | undefined} */
let me;
let shownItem = 0;

/** @param {Row} assignment */
async function showRanks({ id, title }) {
  /** @type {Row[]} */
  const ranks = await get("/ranks", { assignment: id });
  const rows = ranks.map(({ rank, name, total, is_own, is_waiting }) => [String(rank), is_own ? element("b", {}, name) : name, `${total}${is_waiting ? "…" : ""}`]);
  openDialog(title, [table([say("rank"), say("name"), say("total")], rows)]);
}

/** @param {Row} assignment */
function cardOf(assignment) {
  const { id, kind, title, items, ends } = assignment, isOver = kind === "test" && clock() >= ends;
  const ranks = isOver ? button(say("ranks"), () => showRanks(assignment).catch(complain), `ranks-${id}`) : "";
  const entries = items.map((/** @type {Row} */ item) => element("li", { className: "row" }, link({ item: item.id }, item.title), markOf(item)));
  return box("card", box("row", element("h2", {}, kind === "test" ? say("testTitle", title) : title), small(dueText(assignment)), ranks), element("ul", { className: "items" }, ...entries));
}

/** What is still open comes first, the soonest due first. @param {Row[]} assignments */
function showTerm(assignments) {
  const open = assignments.filter(({ closes = Infinity }) => clock() < closes).sort((a, b) => (a.closes ?? 1e12) - (b.closes ?? 1e12));
  const past = assignments.filter((assignment) => !open.includes(assignment));
  const section = (/** @type {string} */ title, /** @type {Row[]} */ listed) => (listed.length > 0 ? [element("h1", {}, title), box("summaries", ...listed.map(cardOf))] : []);
  document.title = "qipan";
  fill(byId("term"), assignments.length > 0 ? [...section(say("due"), open), ...section(say("past"), past)] : [box("card", say("nothingDue"))]);
}

/** @param {Row} assignment @param {number} id */
function showTabs(assignment, id) {
  const tab = (/** @type {Row} */ item) => {
    const node = link({ item: item.id }, item.title, item.verdict ? element("b", { className: item.verdict }, item.verdict === "AC" ? " ✓" : " ✗") : "");
    if (item.id === id) node.setAttribute("aria-current", "page");
    return node;
  };
  fill(byId("tabs"), [link({}, say("allWork")), ...assignment.items.map(tab), small(dueText(assignment))]);
}

async function showFirstPin() {
  const { pin } = await post("/pin");
  openDialog(say("yourPin"), [element("p", { className: "pin" }, pin), element("p", {}, say("keepPin"))]);
}

async function fetchMe() {
  try {
    return await get("/me");
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return undefined;
    throw error;
  }
}

const refresh = keepFresh(async () => {
  const before = me?.id;
  me = await fetchMe();
  const wanted = Number(new URLSearchParams(location.hash.slice(1)).get("item"));
  const assignment = me?.assignments.find((/** @type {Row} */ { items }) => items.some((/** @type {Row} */ { id }) => id === wanted));
  const item = assignment ? wanted : 0;
  if (me?.id !== before || item !== shownItem) closeWork();
  shownItem = item;
  byId("who").textContent = me ? `${me.name} ${me.number}` : "";
  byId("leave").hidden = !me;
  byId("work").hidden = byId("tabs").hidden = !assignment;
  byId("term").hidden = !me || Boolean(assignment);
  if (!me) {
    for (const id of ["term", "tabs"]) byId(id).replaceChildren();
    return showEntrance(refresh).then(() => AT_REST);
  }
  byId("entrance").hidden = true;
  setClock(me.now);
  forgetOthersDrafts(me.id);
  if (me.needs_pin) await showFirstPin();
  if (!assignment) showTerm(me.assignments);
  else showTabs(assignment, item);
  return assignment && (await showWork(me, assignment, item, refresh)) ? WHILE_WAITING : AT_REST;
});

byId("leave").onclick = async () => {
  if ((await saveDrafts()) || confirm(say("leaveUnsaved"))) await post("/sign-out").then(() => (location.hash = ""), complain);
  await refresh();
};
byId("language").onclick = () => {
  switchLanguage();
  void refresh();
};
addEventListener("hashchange", () => {
  byId("trouble").textContent = "";
  void saveDrafts();
  void refresh();
});
translatePage();
void refresh();
