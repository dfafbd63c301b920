// The coach's page: its first view, and the way to the others.
import { assignmentForm } from "./coach_assignment.js";
import { bankView, problemView } from "./coach_bank.js";
import { classView, editClass, rosterView } from "./coach_class.js";
import { alikeView, pupilView, workView } from "./coach_review.js";
import { tableView } from "./coach_table.js";
import { action, labelOf, rowWithId } from "./coach_view.js";
import { openDialog } from "./dialog.js";
import { box, button, byId, element, fill, link, small, table } from "./dom.js";
import { Refusal, addressOf, complain, get, keepFresh, post } from "./server.js";
import { dueText, setClock } from "./time.js";
import { say, switchLanguage, translatePage } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

const REFRESH = 2000;

async function replaceLink() {
  if (!confirm(say("confirmNewLink"))) return;
  const { path } = await post("/coach/new-link");
  openDialog(say("newLink"), [element("code", {}, location.origin + path), element("p", {}, say("keepLink"))]);
}

/** @param {Row} overview */
function homeOf({ addresses, code, classes, assignments, guessed }) {
  const invitation = [say("pupilsOpen"), ...addresses.map((/** @type {string} */ address) => element("b", {}, address)), ...(code ? [say("codeIs"), element("b", {}, code)] : [])];
  const guesses = guessed.map((/** @type {Row} */ pupil) => box("cause row", say("wrongPins", labelOf(pupil), pupil.wrong_pins), action(say("clear"), "clear-guesses", { pupil: pupil.id })));
  const classRows = classes.map((/** @type {Row} */ { id, name, pupils }) => [link({ view: "class", class: id }, name), link({ view: "roster", class: id }, say("pupilCount", pupils))]);
  const assignmentRows = assignments.map((/** @type {Row} */ one) => [link({ view: "table", assignment: one.id }, one.kind === "test" ? say("testTitle", one.title) : one.title),
    rowWithId(classes, one.class)?.name ?? say("everyone"), small(dueText(one))]);
  const setting = classes.length > 0 ? link({ view: "assignment" }, say("newAssignment")) : small(say("classFirst"));
  return [element("p", { id: "invitation", className: "card" }, ...invitation), ...guesses,
    box("halves",
      box("card", box("row", element("h2", {}, say("classes")), button(say("newClass"), () => editClass(undefined), "new-class")), classes.length > 0 ? table([say("class"), say("roster")], classRows) : small(say("noClasses"))),
      box("card", box("row", element("h2", {}, say("assignments")), setting), assignments.length > 0 ? table([say("title"), say("class"), say("time")], assignmentRows) : "")),
    box("card", box("row", element("a", { href: addressOf("/coach/backup"), download: "backup.zip" }, say("backUp")), button(say("newLink"), () => replaceLink().catch(complain), "new-link"), action(say("leave"), "sign-out", {})))];
}

/** @type {import("./coach_view.js").ViewMaker} */
async function homeView() {
  const holder = box("stack");
  return { nodes: [holder], update: (overview) => fill(holder, homeOf(overview)) };
}

/** @type {Record<string, import("./coach_view.js").ViewMaker>} */
const VIEWS = { class: classView, roster: rosterView, assignment: assignmentForm, table: tableView, pupil: pupilView, work: workView, alike: alikeView, bank: bankView, problem: problemView };

/** @type {import("./coach_view.js").View | undefined} */
let view;

async function showView() {
  const overview = await get("/coach/overview"), address = location.hash, wanted = Object.fromEntries(new URLSearchParams(address.slice(1)));
  setClock(overview.now);
  if (!view) {
    const made = await (VIEWS[wanted.view] ?? homeView)(wanted, overview);
    if (address !== location.hash) return;
    view = made;
    document.body.classList.toggle("projecting", "projector" in wanted);
    fill(byId("tabs"), [link({}, say("home")), link({ view: "bank" }, say("problems"))]);
    byId("trouble").textContent = "";
    byId("view").replaceChildren(...view.nodes);
    byId("view").focus({ preventScroll: true });
  }
  await view.update?.(overview);
}

/** A browser that has been signed out keeps nothing on show. */
const refresh = keepFresh(async () => {
  await showView().catch((error) => {
    if (!(error instanceof Refusal)) reportError(error);
    if (error.status > 0) complain(error);
    if (error.status !== 403) return;
    view = undefined;
    byId("view").replaceChildren();
  });
  return REFRESH;
});

function showAfresh() {
  view = undefined;
  void refresh();
}

history.replaceState(null, "", `/coach${location.hash}`);
byId("language").onclick = () => [switchLanguage(), showAfresh()];
addEventListener("hashchange", showAfresh);
addEventListener("changed", refresh);
translatePage();
void refresh();
