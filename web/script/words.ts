// The page's own words. Each is a pair, so a missing translation does not compile.
import { lang } from "./language";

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
  undo: ["撤销", "Undo"],
  redo: ["重做", "Redo"],
  zoomIn: ["放大", "Zoom in"],
  zoomOut: ["缩小", "Zoom out"],
  fullScreen: ["全屏", "Full screen"],
  caseOf: ["第 {0} 组，共 {1} 组", "Case {0} of {1}"],
  previousCase: ["上一组", "Previous case"],
  nextCase: ["下一组", "Next case"],
  queue: ["队列里有 {0} 个点（队首在前，红色是步数）", "In the queue: {0} (front first, steps in red)"],
  emptyQueue: ["点“播放”看搜索的过程。", "Press Play to watch the search."],
  notice: ["注意：{0}。", "Note: {0}."],
  unchanged: ["没有改动：{0}。", "Nothing changed: {0}."],
  badTime: ["时间 T 应是 0 到 {0} 的整数", "the time T must be a whole number from 0 to {0}"],
  backAtStart: ["已回到开始时的棋盘，现在可以修改了。", "This is the board at the start. Now you can change it."],
  undoForOwnBoard: ["这是练习题的棋盘。点“撤销”可以回到你自己摆的。", "This is the exercise's board. Undo brings back your own."],
  setExercise: ["出成练习题", "Use as exercise"],
  shareExercise: ["地址栏里的链接就是这道题，可以发给全班。", "The address is a link to this exercise, which you can send to a class."],
  sample: ["恢复样例", "Reset to sample"],
  save: ["保存图片", "Save picture"],
  help: [
    "拖动棋子，或点击棋盘。键盘：方向键选点，回车放置，Shift+方向键挪动，Delete 拿掉，Ctrl+Z 撤销。地址栏里的链接就是这个局面。",
    "Drag a piece, or click the board. Keys: arrows choose a point, Enter puts, Shift+arrows move, Delete removes, Ctrl+Z undoes. The address is a link to this board.",
  ],
  tooLarge: ["这是本页的上限。更大的输入请用命令行：qipan solve {0}", "That is this page's limit. The command line takes more: qipan solve {0}"],
  brokenLimit: ["这个棋盘超出了题面的范围：{0}。", "This board is outside the statement's limits: {0}."],
  unknownProblem: ["链接里的“{0}”不是这里的题，所以没有打开它。这里有：{1}。", "The link names \"{0}\", which is not a problem here, so it was not opened. There are: {1}."],
  refused: ["第 {0} 行第 {1} 列：{2}", "Line {0}, column {1}: {2}"],
  yourAnswer: ["你的答案", "Your answer"],
  submit: ["提交", "Check"],
  another: ["换一题", "New board"],
  reveal: ["看讲解", "Show why"],
  print: ["打印练习卷", "Print a worksheet"],
  right: ["✓ 答对了！", "✓ Right!"],
  wrong: ["✗ 还不对。可以这样做：", "✗ Not yet. Here is a way to do it."],
  perhaps: ["✗ 还不对。是不是忘了这一点？", "✗ Not yet. Did you miss this?"],
  firstWrong: ["先看看第 {0} 行第 {1} 列。", "Look again at row {0}, column {1}."],
  useDigits: ["请用阿拉伯数字写答案，比如 12。", "Write the answer in digits, such as 12."],
  oneNumber: ["请只写一个整数。", "Write just one whole number."],
  tableShape: ["要写 {0} 行，每行 {1} 个数。", "The table is {0} by {1}, with a number for every cell."],
  rowCount: ["你写了 {0} 行。", " The count of your rows is {0}."],
  rowLength: ["你的第 {0} 行有 {1} 个。", " Your row {0} has {1}."],
  boardNumber: ["第 {0} 题", "Board {0}"],
  answerIs: ["答案：{0}", "Answer: {0}"],
  writeInCells: ["把答案写在格子里。", "Write in the cells."],
  name: ["姓名：", "Name:"],
  answers: ["参考答案", "Answers"],
} satisfies Record<string, [string, string]>;

export type Word = keyof typeof WORDS;

export function say(word: Word, ...values: (string | number)[]): string {
  return WORDS[word][lang === "zh" ? 0 : 1].replace(/\{(\d)\}/g, (_, place: string) => String(values[Number(place)]));
}

export function translatePage(): void {
  document.documentElement.lang = lang === "zh" ? "zh-CN" : "en";
  for (const node of document.querySelectorAll<HTMLElement>("[data-word]")) node.textContent = say(node.dataset.word as Word);
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]")) node.setAttribute("aria-label", say(node.dataset.label as Word));
}
