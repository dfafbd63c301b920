// Times are the server's, as a lab machine's clock may be anything.
import { say } from "./words.js";

let offset = 0;

/** @param {number} now */
export function setClock(now) {
  offset = now - Date.now() / 1000;
}

export function clock() {
  return Date.now() / 1000 + offset;
}

/** @param {number} time */
export function timeText(time) {
  return new Date(1000 * time).toLocaleString(document.documentElement.lang, { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hour12: false });
}

/** @param {{ opens?: number, closes?: number }} assignment */
export function dueText({ opens = 0, closes }) {
  if (opens > clock()) return say("opensAt", timeText(opens));
  if (closes === undefined) return "";
  const left = Math.ceil((closes - clock()) / 60);
  return left <= 0 ? say("closedAt", timeText(closes)) : left <= 240 ? say("minutesLeft", timeText(closes), left) : say("dueAt", timeText(closes));
}

/** For an input of type datetime-local. @param {number | undefined} time */
export function toField(time) {
  if (time === undefined) return "";
  return new Date(1000 * time - 60000 * new Date(1000 * time).getTimezoneOffset()).toISOString().slice(0, 16);
}

/** @param {string} text */
export function fromField(text) {
  return text ? Math.floor(new Date(text).getTime() / 1000) : "";
}
