// <qipan-stepper> steps through the trace that its one child holds as JSON; src/report/trace.h describes that.
// Reports carry this script inside them, so it imports nothing. All of the pupil's text is set as text.

/**
 * @typedef {[number, (string | null)?, number?]} Change
 * @typedef {{ line: number, frame: number, changes: Change[], read?: string, printed?: string, returns?: string | null, stray?: number, gap?: number }} Step
 * @typedef {{ frames: [string, number][], variables: [string, number][], cells: [number, ...string[]][], steps: Step[], unread?: string, wrong?: number }} Trace
 * @typedef {{ id: number, value: string | null, made: number, isNew: boolean, indices: string[] }} Cell
 */

const WORDS = {
  first: ["第一步", "First step"],
  back: ["上一步", "Back"],
  next: ["下一步", "Next"],
  last: ["最后一步", "Last step"],
  toWrong: ["跳到第一处错误输出", "First wrong output"],
  enlarge: ["全屏", "Full screen"],
  slider: ["第几步", "Step"],
  place: ["第 $1 步，共 $2 步：刚执行完第 $3 行。", "Step $1 of $2: line $3 has just run."],
  gap: ["第 $1 步，共 $2 步：这里省略了 $3 步。", "Step $1 of $2: $3 steps are left out here."],
  returns: ["返回 $1。", "It returns $1."],
  stray: ["下标 $1 越界了，碰到的是别处的内存。", "The index $1 is outside its array, so it reaches some other place."],
  isWrong: ["第一处错误的输出在这一步。", "This step prints the first wrong output."],
  globals: ["全局变量", "Globals"],
  callers: ["……中间还有 $1 层调用", "... $1 more calls"],
  calledAt: ["停在第 $1 行", "waiting on line $1"],
  unset: ["没有值", "unset"],
  madeAt: ["第 $1 行写入的；点击跳到那一步", "Written by line $1; click to go there"],
  neverMade: ["还没有哪一行写过它", "No line has written this"],
  madeInGap: ["可能是在省略的部分写入的", "It may have been written in the part left out"],
  input: ["已读入的输入", "Input read so far"],
  output: ["已有的输出", "Output so far"],
  answer: ["正确答案", "Right answer"],
  hint: ["可以用 ← → 键单步；点击一个值，就跳到写入它的那一步。", "The ← and → keys step too. Click a value to go to the step that wrote it."],
};

const MOST_CALLS = 6, FEWEST_SHOWN = 5;

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/** @template T @param {T[]} items @param {(item: T) => string} keyOf */
function groupBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item)))?.push(item);
  return groups;
}

/** Numbers by their size, and other keys as they came. @param {string[]} keys */
function inOrder(keys) {
  const unique = [...new Set(keys)];
  return unique.every((key) => /^-?\d+$/.test(key)) ? unique.sort((a, b) => Number(a) - Number(b)) : unique;
}

/** Scrolls a box, and never the page. @param {Element} box @param {Element | null | undefined} inner */
function reveal(box, inner) {
  if (!inner) return;
  const outer = box.getBoundingClientRect(), { top, bottom, left, right } = inner.getBoundingClientRect();
  if (top < outer.top || bottom > outer.bottom) box.scrollTop += top - outer.top - outer.height / 3;
  if (inner.tagName !== "LI" && (left < outer.left || right > outer.right)) box.scrollLeft += left - outer.left - outer.width / 2;
}

class Stepper {
  /** @param {HTMLElement} host @param {{ trace: Trace, source: string, answer: string | null, isChinese: boolean }} data */
  constructor(host, { trace, source, answer, isChinese }) {
    this.trace = trace;
    this.language = isChinese ? 0 : 1;
    this.at = 0;
    this.gapAt = trace.steps.findIndex((step) => step.gap);
    this.changeCounts = groupBy(trace.steps.flatMap((step) => step.changes), ([id]) => String(id));
    this.slider = Object.assign(make("input", ""), { type: "range", min: "0", max: String(trace.steps.length - 1), value: "0" });
    this.slider.setAttribute("aria-label", this.say("slider"));
    this.slider.addEventListener("input", () => this.go(Number(this.slider.value)));
    this.status = make("p", "status");
    this.status.setAttribute("aria-live", "polite");
    this.source = make("ol", "source", ...source.replace(/\n$/, "").split("\n").map((line) => make("li", "", line)));
    this.variables = make("div", "variables");
    this.input = make("pre", "");
    this.output = make("pre", "");
    const streams = [this.titled("input", this.input), this.titled("output", this.output)];
    if (answer !== null) streams.push(this.titled("answer", make("pre", "", answer)));
    host.append(this.controls(host), this.status, make("div", "panes", this.source, this.variables), make("div", "case", ...streams), make("p", "file", this.say("hint")));
    host.tabIndex = -1;
    host.addEventListener("keydown", (event) => this.press(event));
    this.go(0);
  }

  /** @param {keyof typeof WORDS} word @param {unknown[]} values */
  say(word, ...values) {
    return WORDS[word][this.language].replace(/\$(\d)/g, (_, place) => String(values[place - 1]));
  }

  /** @param {keyof typeof WORDS} word @param {HTMLElement} content */
  titled(word, content) {
    return make("div", "", make("h4", "", this.say(word)), content);
  }

  /** @param {HTMLElement} host */
  controls(host) {
    const button = (/** @type {keyof typeof WORDS} */ word, /** @type {string} */ text, /** @type {() => unknown} */ act) => {
      const node = Object.assign(make("button", word, text || this.say(word)), { type: "button", title: this.say(word) });
      node.setAttribute("aria-label", this.say(word));
      node.addEventListener("click", act);
      return node;
    };
    const { wrong, steps } = this.trace;
    const enlarge = () => (document.fullscreenElement ? document.exitFullscreen() : host.requestFullscreen());
    return make("div", "controls", button("first", "|‹", () => this.go(0)), button("back", "", () => this.go(this.at - 1)),
      button("next", "", () => this.go(this.at + 1)), button("last", "›|", () => this.go(steps.length)), this.slider,
      wrong === undefined ? "" : button("toWrong", "", () => this.go(wrong)), document.fullscreenEnabled ? button("enlarge", "", enlarge) : "");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: Infinity }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.go(target);
  }

  /** The cells as they are after this step, and the line that each call has reached. */
  state() {
    /** @type {Map<number, Cell>} */
    const cells = new Map();
    /** @type {Map<number, number>} */
    const lines = new Map();
    this.trace.steps.slice(0, this.at + 1).forEach((step, index) => {
      lines.set(step.frame, step.line);
      for (const [id, value, made = -1] of step.changes) {
        if (value === undefined) cells.delete(id);
        else cells.set(id, { id, value, made, isNew: index === this.at && made === index, indices: [] });
      }
    });
    return { cells: [...cells.values()].sort((a, b) => a.id - b.id), lines };
  }

  /** @param {Cell | undefined} cell */
  valueOf(cell) {
    if (!cell) return make("span", "");
    const isLost = this.gapAt >= 0 && this.at >= this.gapAt && cell.made <= this.gapAt, maker = this.trace.steps[cell.made];
    const canFollow = maker && !isLost;
    const node = make(canFollow ? "button" : "span", `value${cell.isNew ? " changed" : ""}${cell.value === null ? " unset" : ""}`,
      cell.value ?? (cell.indices.length > 0 ? "?" : this.say("unset")));
    node.title = cell.value === null ? this.say("unset") : canFollow ? this.say("madeAt", maker.line) : this.say(isLost ? "madeInGap" : "neverMade");
    if (canFollow) node.addEventListener("click", () => this.go(cell.made));
    return node;
  }

  /** A large table is cut after the last row and column in which anything happens. @param {Cell[]} cells @param {number} side */
  keysOf(cells, side) {
    const keyOf = (/** @type {Cell} */ cell) => cell.indices[cell.indices.length - side] ?? "";
    const keys = inOrder(cells.map(keyOf)), usual = cells[cells.length - 1].value;
    const isUsed = (/** @type {Cell} */ cell) => cell.value !== usual || Number(this.changeCounts.get(String(cell.id))?.length) > 1;
    const last = Math.max(FEWEST_SHOWN, ...cells.filter(isUsed).map((cell) => keys.indexOf(keyOf(cell)) + 2));
    return { shown: keys.slice(0, last), isCut: last < keys.length };
  }

  /** @param {string} name @param {Cell[]} cells */
  tableOf(name, cells) {
    const isGrid = cells[0].indices.length > 1, rows = this.keysOf(cells, 2);
    const columns = isGrid ? this.keysOf(cells, 1) : { shown: inOrder(cells.map((cell) => cell.indices[0])), isCut: false };
    const byPlace = groupBy(cells, (cell) => JSON.stringify(cell.indices.slice(-2)));
    const row = (/** @type {string} */ key) => make("tr", "", make("th", "", key),
      ...columns.shown.map((column) => make("td", "", this.valueOf(byPlace.get(JSON.stringify(isGrid ? [key, column] : [column]))?.[0]))));
    const heading = make("tr", "", make("th", "label", name), ...[...columns.shown, ...(columns.isCut ? ["…"] : [])].map((key) => make("th", "", key)));
    return make("div", "wide", make("table", "", heading, ...rows.shown.map(row), rows.isCut ? make("tr", "", make("th", "", "…")) : ""));
  }

  /** Cells whose names differ only in their last two indices make one table. @param {Cell[]} cells */
  variablesOf(cells) {
    const nameOf = (/** @type {Cell} */ cell) => {
      const [variable, ...parts] = this.trace.cells[cell.id];
      cell.indices = parts.filter((part) => part[0] === "[").map((part) => part.slice(1, -1));
      let kept = cell.indices.length - 2;
      return this.trace.variables[variable][0] + parts.map((part) => (part[0] !== "[" || kept-- > 0 ? part : "[]")).join("");
    };
    const groups = [...groupBy(cells, nameOf)], isPlain = (/** @type {[string, Cell[]]} */ [, group]) => group[0].indices.length === 0;
    const plain = groups.filter(isPlain).flatMap(([name, group]) => group.map((cell) => make("span", "plain", make("span", "label", name), this.valueOf(cell))));
    return [make("div", "", ...plain), ...groups.filter((group) => !isPlain(group)).map(([name, group]) => this.tableOf(name, group))];
  }

  /** The running call comes first, and the globals last. */
  showVariables() {
    const { cells, lines } = this.state(), { frames, variables, steps } = this.trace;
    const byFrame = groupBy(cells, (cell) => String(variables[this.trace.cells[cell.id][0]][1]));
    /** @type {number[]} */
    const stack = [];
    for (let frame = steps[this.at].frame; frame > 0; frame = frames[frame][1]) stack.push(frame);
    const boxOf = (/** @type {number} */ frame) => {
      const line = frame > 0 && frame !== stack[0] && lines.get(frame);
      const title = make("h4", "", frame > 0 ? `${frames[frame][0]}() ` : this.say("globals"), line ? make("small", "", this.say("calledAt", line)) : "");
      return frame > 0 || byFrame.has("0") ? make("div", "call", title, ...this.variablesOf(byFrame.get(String(frame)) ?? [])) : "";
    };
    const hidden = stack.length - MOST_CALLS;
    const calls = hidden > 1 ? [...stack.slice(0, MOST_CALLS - 1).map(boxOf), make("p", "file", this.say("callers", hidden)), boxOf(stack[stack.length - 1])] : stack.map(boxOf);
    const hadFocus = this.variables.matches(":focus-within");
    this.variables.replaceChildren(...calls, boxOf(0));
    if (hadFocus) this.slider.focus({ preventScroll: true });
    const changed = [...this.variables.querySelectorAll(".changed")].pop();
    reveal(this.variables, changed);
    reveal(changed?.closest(".wide") ?? this.variables, changed);
  }

  showStreams() {
    const { steps, unread = "", wrong = -1 } = this.trace, step = steps[this.at];
    const text = (/** @type {"read" | "printed"} */ key, /** @type {number} */ from, /** @type {number} */ to) => steps.slice(from, to).map((one) => one[key] ?? "").join("");
    const isPast = wrong >= 0 && wrong < this.at;
    const read = make("mark", "", step.read ?? ""), printed = make("mark", wrong === this.at ? "wrong" : "", step.printed ?? "");
    this.input.replaceChildren(text("read", 0, this.at), read, make("span", "unread", text("read", this.at + 1, steps.length) + unread));
    this.output.replaceChildren(text("printed", 0, isPast ? wrong : this.at), isPast ? make("mark", "wrong", steps[wrong].printed ?? "") : "",
      isPast ? text("printed", wrong + 1, this.at) : "", printed);
    reveal(this.input, read);
    reveal(this.output, printed);
  }

  /** @param {number} target */
  go(target) {
    const { steps, wrong } = this.trace;
    this.at = Math.max(0, Math.min(target, steps.length - 1));
    const step = steps[this.at];
    const said = [this.say(step.gap ? "gap" : "place", this.at + 1, steps.length, step.gap ?? step.line)];
    if (step.returns !== undefined) said.push(this.say("returns", step.returns ?? this.say("unset")));
    if (step.stray !== undefined) said.push(this.say("stray", step.stray));
    if (this.at === wrong) said.push(this.say("isWrong"));
    this.status.textContent = said.join(this.language === 0 ? "" : " ");
    this.slider.value = String(this.at);
    [...this.source.children].forEach((line, index) => line.classList.toggle("current", index + 1 === step.line));
    reveal(this.source, this.source.children[step.line - 1]);
    this.showVariables();
    this.showStreams();
  }
}

// A class's page has hundreds, so each is built when it comes near the screen. A page of `serve` has just one.
customElements.define("qipan-stepper", class extends HTMLElement {
  connectedCallback() {
    const build = () => {
      watcher.disconnect();
      if (this.children.length === 1) new Stepper(this, JSON.parse(this.children[0].textContent ?? ""));
    };
    const watcher = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && build(), { rootMargin: "2000px" });
    if (this.getRootNode() instanceof ShadowRoot) build();
    else watcher.observe(this);
  }
});
