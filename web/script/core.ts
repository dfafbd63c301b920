// The C code, behind typed calls. All rules, words about problems and pictures come from there.
import base64 from "page.wasm";
import type { Lang } from "./language";

export interface Point { x: number; y: number }
export interface Kind { name: string; z: number; numbered: boolean }
export interface LegendEntry { role: number; symbol: string; meaning: string }

export interface Problem {
  index: number;
  id: string;
  title: string;
  summary: string;
  sample: string;
  /** What an exercise asks, and how to go about it. */
  task: string;
  method: string;
  resizable: boolean;
  latestTime: number;
  statement: { heading: string; text: string }[];
  kinds: Kind[];
}

export interface Board {
  status: "ok";
  /** One for each case of the input. All the rest is about the case that is shown. */
  answers: string[];
  shown: number;
  caseInput: string;
  /** Why the statement does not allow it, or nothing. */
  brokenLimit: string;
  shortAnswer: string;
  notes: string;
  frames: number;
  cover: number;
  thingsMove: boolean;
  hasQueue: boolean;
  legend: LegendEntry[];
}

export interface Refusal { status: "refused"; line: number; column: number; message: string; isOnlyTooLarge: boolean }

/** Lengths are in the picture's own units. A line that is left out has the number -1. */
export interface Picture {
  caption: string;
  ground: string;
  items: string;
  size: Point;
  origin: Point;
  cell: Point;
  focus: Point;
  columns: number[];
  rows: number[];
  yUp: boolean;
  /** Of its longest possible number, or 0 if it has none. */
  labelSize: number;
  closeUp?: { markup: string; size: Point };
  /** Those of the legend that it draws. */
  roles: number[];
  queue: (Point & { steps: number })[];
}

export enum Action { Move, Tap, Remove, Resize }
export enum Purpose { Film, EditedFilm, Stills, Question }
export interface Edit { action: Action; at?: Point; to?: Point; z?: number }

const NOWHERE: Point = { x: 0, y: 0 };
let wasm: WebAssembly.Exports;

export async function start(): Promise<void> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const noFile = (): number => 8; // the C library links these, but nothing prints
  const system = { wasi_snapshot_preview1: { fd_write: noFile, fd_seek: noFile, fd_close: noFile } };
  wasm = (await WebAssembly.instantiate(bytes, system)).instance.exports;
  invoke("_initialize");
}

function invoke(name: string, ...numbers: number[]): number {
  return (wasm[name] as (...numbers: number[]) => number)(...numbers);
}

function call<Reply>(name: string, text: string, ...numbers: number[]): Reply {
  const memory = wasm.memory as WebAssembly.Memory;
  const request = new TextEncoder().encode(text);
  const address = invoke("request", request.length);
  new Uint8Array(memory.buffer).set(request, address);
  invoke(name, ...numbers);
  const reply = new Uint8Array(memory.buffer, invoke("reply_start"), invoke("reply_length"));
  return JSON.parse(new TextDecoder().decode(reply)) as Reply;
}

export function problems(lang: Lang): Problem[] {
  return call("describe", "", Number(lang === "zh"));
}

export function exercise(problem: Problem): string {
  return call("exercise", "", problem.index, crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** The calls below work on the last board that loaded. */
export function load(problem: Problem, input: string, shown: number, lang: Lang, purpose: Purpose): Board | Refusal {
  return call("load", input, problem.index, shown, Number(lang === "zh"), purpose);
}

export function drawFrame(frame: number): Picture {
  return call("draw_frame", "", frame);
}

export function drawAll(): string {
  return call("draw_all", "");
}

export function hasThing(at: Point): boolean {
  return call("has_thing", "", at.x, at.y);
}

export function edit(input: string, { action, at = NOWHERE, to = NOWHERE, z = 0 }: Edit): { input: string } | { refusal: string } {
  return call("edit", input, action, at.x, at.y, to.x, to.y, z);
}

export function hints(wrongAnswer: string): string[] {
  return call("hints", wrongAnswer);
}
