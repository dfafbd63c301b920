// Signing in with a name and a PIN, or joining for the first time.
import { byId, element, fieldById, fill } from "./dom.js";
import { get, messageOf, post } from "./server.js";
import { say } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

const names = fieldById("names");

function classCode() {
  return fieldById("code").value.normalize("NFKC").trim();
}

async function listNames() {
  /** @type {Row[]} */
  const listed = await post("/names", { code: classCode() }), chosen = names.value;
  fill(names, [element("option", { value: "" }, say("chooseName")), ...listed.map(({ id, name, number }) => element("option", { value: id }, `${name} ${number}`))]);
  names.value = chosen;
  byId("names-field").hidden = false;
}

/** @param {string} id @param {() => Promise<unknown>} submit */
function onSubmit(id, submit) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    byId(`${id}-trouble`).textContent = "";
    submit().catch((error) => (byId(`${id}-trouble`).textContent = messageOf(error)));
  };
}

/** @param {() => unknown} entered */
export async function showEntrance(entered) {
  const { needs_code, takes_names, has_free_names } = await get("/hello"), isNew = byId("entrance").hidden;
  const enter = () => {
    for (const id of ["name", "pin", "new-name", "names"]) fieldById(id).value = "";
    entered();
  };
  byId("entrance").hidden = false;
  byId("join").hidden = !takes_names && !has_free_names;
  byId("code-field").hidden = !needs_code;
  byId("new-name-field").hidden = !takes_names;
  if (isNew) byId("names-field").hidden = true;
  if (isNew) byId("name").focus();
  if (!takes_names && has_free_names && !needs_code && document.activeElement !== names) await listNames();
  onSubmit("sign-in", () => post("/sign-in", { name: fieldById("name").value, pin: fieldById("pin").value }).then(enter));
  onSubmit("join", async () => {
    // The roster is shown only to someone who has the code.
    if (!takes_names && byId("names-field").hidden) return listNames().then(() => names.focus());
    return post("/join", { code: classCode(), ...(takes_names ? { name: fieldById("new-name").value } : { pupil: names.value }) }).then(enter);
  });
}
