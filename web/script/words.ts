// The page's own words. Each is a pair, so a missing translation does not compile.
import type { Lang } from "./core";

const WORDS = {
  tagline: ["挪动棋子，看答案怎么变", "Move the pieces, watch the answer change"],
  otherLanguage: ["English", "中文"],
  problems: ["题目", "Problems"],
  explore: ["摆一摆", "Explore"],
  practise: ["练一练", "Exercise"],
  answer: ["答案", "Answer"],
  input: ["输入", "Input"],
  statement: ["题面", "Statement"],
  board: ["棋盘", "Board"],
  put: ["点击放置", "A click puts"],
  remove: ["拿掉", "Remove"],
  time: ["时间", "Time"],
  rows: ["行", "Rows"],
  columns: ["列", "Columns"],
  fewerRows: ["减少行", "Fewer rows"],
  moreRows: ["增加行", "More rows"],
  fewerColumns: ["减少列", "Fewer columns"],
  moreColumns: ["增加列", "More columns"],
  previous: ["上一步", "Back"],
  next: ["下一步", "Next"],
  play: ["播放", "Play"],
  pause: ["暂停", "Pause"],
  step: ["第几步", "Step"],
  sample: ["恢复样例", "Reset to sample"],
  save: ["保存图片", "Save picture"],
  help: [
    "拖动棋子，或点击棋盘。键盘：方向键选点，回车放置，Shift+方向键挪动，Delete 拿掉。地址栏里的链接就是这个局面。",
    "Drag a piece, or click the board. Keys: arrows choose a point, Enter puts, Shift+arrows move, Delete removes. The address is a link to this board.",
  ],
  limit: [
    "本页的棋盘最大到第 {0} 行、第 {0} 列{1}。更大的请用命令行：qipan solve {2}",
    "This page takes boards up to {0} a side{1}. For more, use the command line: qipan solve {2}",
  ],
  listLimit: ["，最多列出 {0} 项", ", with up to {0} things listed"],
  refused: ["第 {0} 行第 {1} 列：{2}", "Line {0}, column {1}: {2}"],
  yourAnswer: ["你的答案", "Your answer"],
  submit: ["提交", "Check"],
  another: ["换一题", "New board"],
  reveal: ["看讲解", "Show why"],
  print: ["打印练习卷", "Print a worksheet"],
  right: ["✓ 答对了！", "✓ Right!"],
  wrong: ["✗ 不对，再想想。", "✗ Not yet. Try again."],
  perhaps: ["✗ 不对。想一想是不是：", "✗ Not yet. Could it be this?"],
  name: ["姓名：", "Name:"],
  answers: ["参考答案", "Answers"],
} satisfies Record<string, [string, string]>;

export type Word = keyof typeof WORDS;

export function say(lang: Lang, word: Word, ...values: (string | number)[]): string {
  return WORDS[word][lang === "zh" ? 0 : 1].replace(/\{(\d)\}/g, (_, place: string) => String(values[Number(place)]));
}

export function translatePage(lang: Lang): void {
  document.documentElement.lang = lang === "zh" ? "zh-CN" : "en";
  for (const node of document.querySelectorAll<HTMLElement>("[data-word]")) node.textContent = say(lang, node.dataset.word as Word);
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]")) node.setAttribute("aria-label", say(lang, node.dataset.label as Word));
}
