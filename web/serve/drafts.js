// Each problem's draft is kept on the server, so it follows the pupil from machine to machine.
import { byId } from "./dom.js";
import { contents, lock, onChange, showContents } from "./editor.js";
import { Refusal, get, messageOf, post } from "./server.js";
import { recall, say } from "./words.js";

/**
 * @typedef {import("./server.js").Row} Row
 * @typedef {{ pupil: number, item: number, version: number, text: ReturnType<typeof contents>, languages: string[] }} Draft
 */

const PAUSE = 1000, RETRY = 5000;

/** Those that the server does not have yet, as when it could not be reached. @type {Set<Draft>} */
const unsaved = new Set();

/** @type {Draft | undefined} */
let open;
let timer = 0, saving = Promise.resolve();

/** @param {Draft} draft @param {Row} stored */
function take(draft, stored) {
  open = undefined;
  showContents(stored, draft.languages);
  open = Object.assign(draft, { version: stored.version, text: contents() });
  unsaved.delete(draft);
}

/** @param {Draft} draft */
async function save(draft) {
  const { pupil, item, version, text } = draft;
  try {
    draft.version = (await post("/draft", { pupil, item, version, ...text })).version;
    if (draft.text === text) unsaved.delete(draft);
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return void unsaved.delete(draft);
    if (!(error instanceof Refusal) || error.status !== 412) throw error;
    const other = await get("/draft", { item }), givesWay = other.source !== text.source && confirm(say("newerDraft"));
    if (givesWay && draft === open) take(draft, other);
    else if (givesWay) unsaved.delete(draft);
    draft.version = other.version;
    if (unsaved.has(draft)) await save(draft);
  }
}

/** One that is refused holds no other up. Resolves to whether all are saved. */
export async function saveDrafts() {
  clearTimeout(timer);
  await (saving = saving.then(async () => {
    let trouble = "";
    for (const draft of [...unsaved]) {
      await save(draft).catch((error) => {
        if (draft === open) trouble = say("draftNotSaved", error instanceof Refusal && error.status > 0 ? messageOf(error) : "");
      });
    }
    byId("saved").textContent = trouble || (open?.version && !unsaved.has(open) ? say("draftSaved") : "");
    if (unsaved.size > 0) timer = setTimeout(saveDrafts, RETRY);
  }));
  return unsaved.size === 0;
}

/** For when the pupil has left, so that the next one finds an empty box. */
export function closeDraft() {
  open = undefined;
  showContents({}, []);
  lock(true);
  byId("saved").textContent = "";
}

/** @param {number} pupil */
export function forgetOthersDrafts(pupil) {
  for (const draft of unsaved) if (draft.pupil !== pupil) unsaved.delete(draft);
}

/** A folder of version 1 left its drafts in the browser. @param {Row} me @param {Row} item */
export async function openDraft(me, item) {
  if (open?.item === item.id) return;
  closeDraft();
  const waiting = [...unsaved].find((draft) => draft.item === item.id);
  const stored = waiting ? { ...waiting.text, version: waiting.version } : await get("/draft", { item: item.id });
  const old = stored.version === 0 && !waiting && JSON.parse(recall(`draft.${me.folder_id}.${me.folder}.${item.name}`) ?? "null");
  take(waiting ?? { pupil: me.id, item: item.id, version: 0, text: contents(), languages: me.languages }, { ...stored, ...old });
  if (waiting) unsaved.add(waiting);
  lock(false);
}

onChange(() => {
  if (!open) return;
  open.text = contents();
  unsaved.add(open);
  byId("saved").textContent = "";
  clearTimeout(timer);
  timer = setTimeout(saveDrafts, PAUSE);
});
addEventListener("beforeunload", (event) => unsaved.size > 0 && (void saveDrafts(), event.preventDefault()));
