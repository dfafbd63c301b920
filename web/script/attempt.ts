// An answer as pupils really write it: 5。 5个 05 −1 负1, or a table with any marks between its numbers.
import { say } from "./words";

/** The numbers, in the answer's own spelling, or a message on what is wrong with their form. */
export type Reading = { numbers: string[] } | { complaint: string };

/** Any other word or sign might change what is meant, as in 不是17 or >17. */
const HARMLESS = /答案|答|结果|一共|总共|等于|走法|方法|棋子|敌方|蛋仔|[是为共有个种条步只枚颗秒次]|\b(the|answer|is|it|there|are|ways?|walks?|paths?|steps?|pieces?|eggs?|seconds?)\b|[-\d\s.。,、;:=()[\]!]/gi;

function numbersIn(text: string): string[] {
  return (text.match(/-?\d+/g) ?? []).map((number) => String(BigInt(number)));
}

export function readAttempt(attempt: string, answer: string): Reading {
  const text = attempt.normalize("NFKC").replaceAll("——", " ").replace(/[-‐-—−负一] *(?=\d)/g, "-");
  const wanted = answer.split("\n").map(numbersIn), count = wanted.flat().length;
  if (count === 1) {
    const numbers = numbersIn(text.replace(/\b\d{1,3}(,\d{3})+\b/, (grouped) => grouped.replaceAll(",", "")).replace(/(\d)\.0+\b/, "$1"));
    return numbers.length === 1 && !/!=|!\s*\d/.test(text) && !text.replace(HARMLESS, "") ? { numbers } : { complaint: say(numbers.length === 0 ? "useDigits" : "oneNumber") };
  }
  const rows = text.split("\n").map(numbersIn).filter((row) => row.length > 0);
  if (rows.flat().length === count) return { numbers: rows.flat() };
  const shape = say("tableShape", wanted.length, wanted[0].length), odd = rows.findIndex((row) => row.length !== wanted[0].length);
  if (rows.length === 0) return { complaint: shape };
  return { complaint: shape + (odd < 0 ? say("rowCount", rows.length) : say("rowLength", odd + 1, rows[odd].length)) };
}
