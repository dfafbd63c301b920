// A small form over the page.
import { box, button, element } from "./dom.js";
import { messageOf } from "./server.js";
import { say } from "./words.js";

/**
 * It stays open, with the reason, if `submit` fails. With no `submit`, it only shows something.
 * @param {string} title @param {(Node | string)[]} parts @param {(fields: Record<string, any>) => Promise<unknown>} [submit]
 */
export function openDialog(title, parts, submit) {
  const trouble = element("p", { className: "trouble" }), go = element("button", { className: "main" }, say("ok"));
  const form = element("form", { className: "stack" }, element("h2", {}, title), ...parts, trouble);
  const dialog = element("dialog", { onclose: () => dialog.remove() }, form);
  trouble.setAttribute("role", "alert");
  form.append(box("row", go, submit ? button(say("cancel"), () => dialog.close()) : ""));
  form.onsubmit = async (event) => {
    event.preventDefault();
    go.disabled = true;
    try {
      await submit?.(Object.fromEntries(new FormData(form)));
      dialog.close();
    } catch (error) {
      trouble.textContent = messageOf(error);
    }
    go.disabled = false;
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
