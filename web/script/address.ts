// A link is #problem=ID&input=TEXT for a board, and #problem=ID&exercise=TEXT for an exercise. A board's may go on
// with &case=N, from 1. Users keep links, so both must open for ever. An exercise holds its board and not a seed, as the generator may change.

export interface Place { problem: string; input?: string; shownCase?: number; exercise?: string }

let isNewPlace = false;
let recentChanges: number[] = [];
let pending: { place: Place; timer: number } | undefined;

function addressOf({ problem, input, shownCase, exercise }: Place): string {
  const keys = new URLSearchParams(exercise === undefined ? { problem, input: input ?? "" } : { problem, exercise });
  if (shownCase) keys.set("case", String(shownCase + 1));
  return `#${keys.toString()}`;
}

function settle(): void {
  if (!pending) return;
  clearTimeout(pending.timer);
  history[isNewPlace ? "pushState" : "replaceState"](null, "", addressOf(pending.place));
  isNewPlace = false;
  pending = undefined;
}

/** Browsers limit how often the address may change, so a long run of quick changes waits for a pause. */
export function replaceAddress(place: Place): void {
  const now = performance.now();
  recentChanges = [...recentChanges.filter((time) => now - time < 3000), now];
  clearTimeout(pending?.timer);
  pending = { place, timer: setTimeout(settle, 200) };
  if (isNewPlace || recentChanges.length < 10) settle();
}

/** Back will return to the present place. The caller then gives the new one its address. */
export function startNewPlace(): void {
  settle();
  isNewPlace = true;
}

export function followAddress(visit: (place: Place) => void): void {
  const follow = (): void => {
    clearTimeout(pending?.timer);
    pending = undefined;
    const keys = new URLSearchParams(location.hash.slice(1));
    const shownCase = Math.max(parseInt(keys.get("case") ?? "") || 1, 1) - 1;
    visit({ problem: keys.get("problem") ?? "", input: keys.get("input") ?? undefined, shownCase, exercise: keys.get("exercise") ?? undefined });
  };
  addEventListener("popstate", follow);
  follow();
}
