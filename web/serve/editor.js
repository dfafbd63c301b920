// The pupil's program in CodeMirror, and files that are opened into it.
import { byId, element, fieldById, fill } from "./dom.js";
import { say } from "./words.js";

const LARGEST = 64 * 1024;

/** @type {Record<string, [string, string]>} */
const LANGUAGES = { cpp: ["C++", "text/x-c++src"], c: ["C", "text/x-csrc"], py: ["Python", "text/x-python"] };

const input = fieldById("input"), writtenIn = fieldById("written-in"), file = fieldById("file");

const editor = Reflect.get(window, "CodeMirror")(byId("source"), {
  lineNumbers: true, indentUnit: 4, matchBrackets: true, autoCloseBrackets: true, screenReaderLabel: say("yourProgram"),
  extraKeys: {
    Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": "indentLess",
    Esc: () => byId("hand-in").focus(),
    "Ctrl-Enter": () => byId("hand-in").click(),
  },
});

/** A file that waits for the pupil to say its encoding. @type {{ bytes: ArrayBuffer, language: string } | undefined} */
let undecoded;

/** @param {{ bytes: ArrayBuffer, language: string } | undefined} chosen */
function askForEncoding(chosen) {
  undecoded = chosen;
  byId("encoding").hidden = !chosen;
}

function followLanguage() {
  editor.setOption("mode", LANGUAGES[writtenIn.value]?.[1]);
}

/** @returns {{ source: string, input: string, language: string }} */
export function contents() {
  return { source: editor.getValue(), input: input.value, language: writtenIn.value };
}

/** Nothing can be undone past this. @param {{ source?: string, input?: string, language?: string }} draft @param {string[]} languages */
export function showContents(draft, languages) {
  fill(writtenIn, Object.keys(LANGUAGES).filter((ending) => languages.includes(ending)).map((value) => element("option", { value }, LANGUAGES[value][0])));
  [input.value, writtenIn.value] = [draft.input ?? "", draft.language ?? "cpp"];
  editor.setValue(draft.source ?? "");
  editor.clearHistory();
  editor.refresh();
  askForEncoding(undefined);
  followLanguage();
}

/** @param {boolean} isLocked */
export function lock(isLocked) {
  editor.setOption("readOnly", isLocked);
}

/** @param {() => unknown} changed */
export function onChange(changed) {
  editor.on("change", changed);
  input.oninput = changed;
  writtenIn.onchange = () => [followLanguage(), changed()];
}

/** Only lines that are still as they were in the attempt are marked. @param {{ text: string, isMarked: boolean }[]} lines */
export function markLines(lines) {
  for (let index = 0; index < editor.lineCount(); index++) {
    const isMarked = lines[index]?.isMarked && lines[index].text.trim() === editor.getLine(index).trim();
    editor[isMarked ? "addLineClass" : "removeLineClass"](index, "background", "marked");
  }
}

/** UTF-16 with no mark passes for UTF-8, but for its zero bytes. @param {ArrayBuffer} bytes @param {string} encoding */
function decode(bytes, encoding) {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

/** The box is sent as UTF-8, which Python would read in the encoding that its first two lines name. @param {string} text */
function withCodingMended(text) {
  return writtenIn.value === "py" ? text.replace(/^((?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*?coding[:=][ \t]*)(?!utf-?8\b)[-\w.]+/i, "$1utf-8") : text;
}

/** @param {string} text @param {string} language */
function putInBox(text, language) {
  askForEncoding(undefined);
  if (editor.getValue().trim() && editor.getValue() !== text && !confirm(say("replaceDraft"))) return;
  writtenIn.value = language;
  followLanguage();
  editor.setValue(withCodingMended(text));
  editor.focus();
}

/** @param {ArrayBuffer} bytes @param {string} language */
export function replaceSource(bytes, language) {
  const text = decode(bytes, "utf-8");
  if (text !== undefined) return putInBox(text, language);
  askForEncoding({ bytes, language });
  byId("read-gbk").focus();
}

/** @param {string} encoding */
function readAs(encoding) {
  const text = undecoded && decode(undecoded.bytes, encoding);
  byId("trouble").textContent = text === undefined ? say("wrongEncoding") : "";
  if (undecoded && text !== undefined) putInBox(text, undecoded.language);
}

/** The form's fields, or a message. @param {boolean} withInput @returns {Record<string, string> | string} */
export function fieldsToSend(withInput) {
  const fields = { language: writtenIn.value, source: withCodingMended(editor.getValue()) };
  if (undecoded) return say("encodingFirst");
  if (new Blob([fields.source]).size > LARGEST || (withInput && new Blob([input.value]).size > LARGEST)) return say("tooLarge");
  return withInput ? { ...fields, input: input.value } : fields;
}

file.onchange = async () => {
  const chosen = file.files?.[0], ending = /\.(c|py)(\.txt)?$/.exec(chosen?.name.toLowerCase() ?? "")?.[1] ?? "cpp";
  byId("trouble").textContent = chosen && chosen.size > LARGEST ? say("tooLarge") : "";
  if (chosen && chosen.size <= LARGEST) replaceSource(await chosen.arrayBuffer(), ending);
  file.value = "";
};
byId("choose").onclick = () => file.click();
byId("read-gbk").onclick = () => readAs("gb18030");
byId("read-big5").onclick = () => readAs("big5");
byId("read-utf16").onclick = () => readAs(new Uint8Array(undecoded?.bytes ?? [])[0] === 0xfe ? "utf-16be" : "utf-16le");
byId("drop-file").onclick = () => askForEncoding(undefined);
