// A list of attempts, and one attempt's report, as both pages show them.
import { box, button, element, fill, small, toggle } from "./dom.js";
import { fetchFrom, get } from "./server.js";
import { timeText } from "./time.js";
import { lang, say } from "./words.js";

/** @typedef {import("./server.js").Row} Row */

/** @param {string} verdict @param {number | undefined} score */
export function verdictText(verdict, score) {
  const name = say(/** @type {import("./words.js").Word} */ (verdict));
  return element("b", { className: verdict }, `${verdict} ${name}`, score === undefined ? "" : ` · ${say("score", score)}`);
}

/** @param {Row} attempt */
export function verdictOf({ result, sampled, state, has_input, ahead }) {
  if (result) return verdictText(result.verdict, has_input ? undefined : result.score);
  if (sampled?.verdict === "CE" || (sampled && has_input && sampled.verdict !== "AC")) return verdictText(sampled.verdict, undefined);
  if (sampled) return element("b", { className: sampled.verdict }, has_input ? say("ran") : say("samplesPassed", sampled.passed, sampled.count));
  return element("span", {}, state === "waiting" ? say(ahead > 0 ? "ahead" : "next", ahead) : say(state === "failed" || state === "refused" ? state : "judging"));
}

/** @param {Row} attempt */
export function isPending({ state }) {
  return ["waiting", "judging", "explaining"].includes(state);
}

/** The newest first. @param {Row[]} attempts @param {Row | undefined} chosen @param {(id: number) => unknown} choose */
export function listOf(attempts, chosen, choose) {
  const item = (/** @type {Row} */ attempt, /** @type {number} */ index) => {
    const tags = [attempt.has_input && say("onOwnInput"), attempt.is_practice && say("practice"), attempt.is_late && say("late"), attempt.comments.length > 0 && say("hasComments")];
    const about = small([...tags.filter(Boolean), timeText(attempt.time)].join(" · "));
    return element("li", {}, toggle(`attempt-${attempt.id}`, attempt === chosen, () => choose(attempt.id), `#${index + 1} `, verdictOf(attempt), " ", about));
  };
  return attempts.map(item).reverse();
}

/** The report brings its own style, which must not reach the page. */
export function reportFrame() {
  const frame = element("div"), body = element("div");
  frame.attachShadow({ mode: "open" }).append(element("link", { rel: "stylesheet", href: "/static/report.css" }), body);
  return { frame, body };
}

/** @param {string} prefix @param {number} attempt */
export async function sourceList(prefix, attempt) {
  const text = await (await fetchFrom(`${prefix}/source`, { attempt })).text();
  return element("ol", { className: "source" }, ...text.trimEnd().split(/\r\n?|\n/).map((line) => element("li", {}, line)));
}

/** `actionsOf` gives the buttons that go with a comment. @param {string} prefix @param {(comment: Row) => Node[]} actionsOf */
export function attemptView(prefix, actionsOf = () => []) {
  const heading = element("h2"), notes = box("stack"), { frame, body } = reportFrame();
  let shown = "";
  heading.setAttribute("aria-live", "polite");

  /** Returns the source's lines, if they have been fetched anew. @param {Row} attempt */
  async function showReport(attempt) {
    const wanted = JSON.stringify([lang, attempt.id, attempt.result, attempt.sampled, attempt.state === "explaining", attempt.state === "refused", attempt.comments]);
    if (wanted === shown) return undefined;
    const { report, source } = await get(`${prefix}/report`, { attempt: attempt.id }), listing = element("div");
    // The server has escaped all of the pupil's text, and the page's policy lets no script in.
    listing.innerHTML = source;
    if (!listing.querySelector("li")) listing.replaceChildren(await sourceList(prefix, attempt.id));
    body.innerHTML = report;
    body.append(element("h4", {}, say("source")), listing);
    const lines = [...listing.querySelectorAll("li")], summary = lines.map((line) => ({ text: line.textContent ?? "", isMarked: line.className === "marked" }));
    for (const { line, text } of attempt.comments) lines[line - 1]?.append(element("p", { className: "cause" }, text));
    shown = wanted;
    return summary;
  }

  function goToStepper() {
    const stepper = body.querySelector("qipan-stepper");
    stepper?.scrollIntoView();
    if (stepper instanceof HTMLElement) stepper.focus({ preventScroll: true });
  }

  /** @param {Row | undefined} attempt @param {(Node | string)[]} buttons */
  async function show(attempt, buttons) {
    if (!attempt) {
      shown = "";
      for (const part of [heading, notes, body]) part.replaceChildren();
      return undefined;
    }
    const lines = await showReport(attempt);
    const comments = attempt.comments.map((/** @type {Row} */ comment) =>
      box("cause row comment", comment.line > 0 ? say("commentOnLine", comment.line, comment.text) : say("comment", comment.text), ...actionsOf(comment)));
    const stepper = body.querySelector("qipan-stepper");
    fill(heading, [verdictOf(attempt)]);
    fill(notes, [attempt.state === "explaining" ? small(say("explaining")) : "", ...comments, box("row", stepper ? button(say("watchIt"), goToStepper, "to-stepper") : "", ...buttons)]);
    return lines;
  }
  return { node: box("stack attempt", heading, notes, frame), body, show };
}

/** @param {Row} attempt @param {boolean} hasBoard */
export function boardLink({ board }, hasBoard) {
  return board && hasBoard ? element("a", { href: `/board#${new URLSearchParams(board)}`, target: "_blank" }, say("openBoard")) : "";
}

/** An item's mark in a list of a term. @param {Row} item */
export function markOf({ verdict, score, attempts, is_late, has_comments, coach_note }) {
  const mark = score === undefined ? small(attempts > 0 ? say("attemptCount", attempts) : say("notTried")) : element("b", { className: coach_note ? "" : verdict }, say("score", score));
  const tags = [coach_note ? "" : verdict, is_late && say("late"), has_comments && say("hasComments"), coach_note && say("changedBy", coach_note)];
  return element("span", {}, mark, " ", small(tags.filter(Boolean).join(" · ")));
}
