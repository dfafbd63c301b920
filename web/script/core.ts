// The C code, behind typed calls. All rules, words about problems and pictures come from there.
import base64 from "page.wasm";

export type Lang = "zh" | "en";
export interface Point { x: number; y: number }
export interface Kind { name: string; z: number; numbered: boolean }

export interface Problem {
  index: number;
  id: string;
  title: string;
  summary: string;
  sample: string;
  resizable: boolean;
  /** 0 if the page takes every board that the command line does. */
  largestSide: number;
  mostThings: number;
  statement: { heading: string; text: string }[];
  kinds: Kind[];
}

export interface Board { status: "ok"; answer: string; notes: string[]; frames: number; cover: number }
export type Loaded = Board | { status: "large" } | { status: "refused"; line: number; column: number; message: string };

export enum Action { Move, Tap, Remove, Resize }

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

function call(name: string, text: string, ...numbers: number[]): string[] {
  const memory = wasm.memory as WebAssembly.Memory;
  const request = new TextEncoder().encode(text);
  const address = invoke("request", request.length);
  new Uint8Array(memory.buffer).set(request, address);
  invoke(name, ...numbers);
  const reply = new Uint8Array(memory.buffer, invoke("reply_start"), invoke("reply_length"));
  return new TextDecoder().decode(reply).split("\0").slice(0, -1);
}

function lines(text: string): string[] {
  return text.split("\n").filter(Boolean);
}

function groups(fields: string[], size: number): string[][] {
  return Array.from({ length: fields.length / size }, (_, i) => fields.slice(i * size, (i + 1) * size));
}

export function problems(lang: Lang): Problem[] {
  const found: Problem[] = [];
  for (let fields; (fields = call("describe", "", found.length, Number(lang === "zh"))).length > 0; ) {
    const [id, title, summary, sample, resizable, largestSide, mostThings, parts, ...rest] = fields;
    found.push({
      index: found.length, id, title, summary, sample,
      resizable: resizable === "1",
      largestSide: Number(largestSide),
      mostThings: Number(mostThings),
      statement: groups(rest.splice(0, 2 * Number(parts)), 2).map(([heading, text]) => ({ heading, text })),
      kinds: groups(rest, 3).map(([name, z, numbered]) => ({ name, z: Number(z), numbered: numbered === "1" })),
    });
  }
  return found;
}

/** The calls below work on the last board that loaded. */
export function load(problem: Problem, input: string, lang: Lang, purpose: "film" | "stills" | "question"): Loaded {
  const flags = [lang === "zh", purpose !== "stills", purpose === "question"].map(Number);
  const [status, ...rest] = call("load", input, problem.index, ...flags);
  if (status === "refused") return { status, line: Number(rest[0]), column: Number(rest[1]), message: rest[2] };
  if (status === "large") return { status };
  return { status: "ok", answer: rest[0].trimEnd(), notes: lines(rest[1]), frames: Number(rest[2]), cover: Number(rest[3]) };
}

export function drawFrame(frame: number): { caption: string; svg: string } {
  const [caption, svg] = call("draw_frame", "", frame);
  return { caption, svg };
}

export function drawQuestion(): string {
  return call("draw_question", "")[0];
}

export function drawAll(): string {
  return call("draw_all", "")[0];
}

/** The changed input, or undefined if the change is not legal. */
export function edit(input: string, action: Action, { at = NOWHERE, to = NOWHERE, z = 0 }): string | undefined {
  return call("edit", input, action, at.x, at.y, to.x, to.y, z)[0];
}

export function exercise(problem: Problem): string {
  return call("exercise", "", problem.index, crypto.getRandomValues(new Uint32Array(1))[0])[0];
}

export function judge(attempt: string): { right: boolean; hints: string[] } {
  const [right, hints] = call("judge", attempt.normalize("NFKC").replace(/[,;]/g, " "));
  return { right: right === "1", hints: lines(hints) };
}
