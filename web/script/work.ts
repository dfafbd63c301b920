// All that a pupil has done on each problem. It lasts as long as the tab, through any reload.
import type { Problem } from "./core";
import { recall, remember } from "./storage";

const MOST_STEPS = 300;

export interface Attempt { text: string; isChecked: boolean }

export interface Work {
  /** The input after each edit, and which of them is on show. */
  inputs: string[];
  step: number;
  shownCase: number;
  /** Left out while the film rests on its cover. */
  frame?: number;
  tool: number;
  time: string;
  /** What is drawn while the input is bad. */
  lastGood?: string;
  borrowed?: string;
  exercise?: string;
  attempts: [exercise: string, attempt: Attempt][];
}

const works = new Map(JSON.parse(recall("sessionStorage", "work.1") ?? "[]") as [string, Work][]);

addEventListener("pagehide", () => remember("sessionStorage", "work.1", JSON.stringify([...works])));

export function workOn(problem: Problem): Work {
  const time = String(problem.kinds.find((kind) => kind.numbered)?.z ?? 0);
  const work = works.get(problem.id) ?? { inputs: [problem.sample], step: 0, shownCase: 0, tool: 0, time, attempts: [] };
  works.set(problem.id, work);
  return work;
}

export function inputOf(work: Work): string {
  return work.inputs[work.step];
}

/** Makes this the input, as one step to undo or, with `joinsLast`, as a part of the last one. */
export function setInput(work: Work, input: string, joinsLast = false): void {
  if (input === inputOf(work)) return;
  work.inputs = [...work.inputs.slice(0, joinsLast ? work.step : work.step + 1), input].slice(-MOST_STEPS);
  work.step = work.inputs.length - 1;
}

/** For a board that the pupil did not make. Their own is one Undo away, and what they could redo stays too. */
export function borrowInput(work: Work, input: string): void {
  if (input === inputOf(work)) return;
  const replacesBorrowed = inputOf(work) === work.borrowed && work.step > 0;
  work.step += replacesBorrowed ? 0 : 1;
  work.inputs.splice(work.step, replacesBorrowed ? 1 : 0, input);
  Object.assign(work, { borrowed: input, frame: undefined, shownCase: 0 });
}

export function attemptAt(work: Work, exercise: string): Attempt {
  const found = work.attempts.find(([input]) => input === exercise)?.[1];
  if (found) return found;
  const attempt = { text: "", isChecked: false };
  work.attempts.push([exercise, attempt]);
  return attempt;
}
