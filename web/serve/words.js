// The words of the pupil's and the coach's pages, in Chinese and English.

const WORDS = {
  otherLanguage: ["English", "中文"],
  offline: ["连不上老师的电脑，正在重试。你写的东西还在。", "The coach's machine cannot be reached. Trying again; nothing you wrote is lost."],
  notSent: ["没有连上老师的电脑。程序还在这里，请稍后再交一次。", "The coach's machine did not answer. Your program is still here; send it again in a moment."],
  problems: ["题目", "Problems"],
  welcome: ["欢迎来上机", "Welcome to the class"],
  classCode: ["班级码", "Class code"],
  yourName: ["你的名字", "Your name"],
  chooseName: ["请选择……", "Choose..."],
  taken: ["{0}（已有人用）", "{0} (taken)"],
  enter: ["进入", "Enter"],
  limits: ["{0} 秒，{1} MB", "{0} s, {1} MB"],
  files: ["这道题要读 {0}.in，写 {0}.out。", "This problem reads {0}.in and writes {0}.out."],
  yourProgram: ["你的程序", "Your program"],
  writtenIn: ["语言", "Language"],
  chooseFile: ["选择文件…", "Choose a file..."],
  whichEncoding: ["这个文件不是 UTF-8。它是用什么编码保存的？", "This file is not UTF-8. Which encoding was it saved in?"],
  gbk: ["GBK（Dev-C++）", "GBK (Dev-C++)"],
  big5: ["Big5（繁体）", "Big5"],
  utf16: ["UTF-16（记事本的“Unicode”）", "UTF-16 (Notepad's \"Unicode\")"],
  cancel: ["取消", "Cancel"],
  wrongEncoding: ["这个文件不是那种编码。请换一种，再看看选的是不是源程序。", "The file is not in that encoding. Try another, and check that it is the source."],
  encodingFirst: ["请先选择文件的编码，或者取消。", "Choose the file's encoding first, or cancel."],
  newerDraft: ["另一个标签页里的程序更新，已经放进框里了。看一看再交。", "Another tab had a newer program, which is now in the box. Look at it before you send it."],
  tabHint: ["Tab 键缩进。先按 Esc 再按 Tab 可以离开编辑框。", "Tab indents. To leave the box, press Esc and then Tab."],
  leave: ["退出", "Sign out"],
  tooLarge: ["太大了：程序和输入各自最多 64 KB。选的是源程序吗？", "That is too large: a source and an input may have 64 KB each. Is it the source?"],
  replaceDraft: ["框里的程序还没有交过。要换掉它吗？", "The program in the box has not been sent. Replace it?"],
  handIn: ["提交", "Hand in"],
  latestCounts: ["成绩按最后一次提交算。", "Your last attempt is the one that counts."],
  ownInput: ["用自己的输入试一试", "Try an input of your own"],
  tryIt: ["运行", "Run"],
  notHandedIn: ["这不算提交。", "This does not hand it in."],
  yourAttempts: ["你交过的程序", "Your attempts"],
  editAgain: ["放回编辑框", "Put back in the box"],
  attemptNumber: ["第 {0} 次", "Attempt {0}"],
  onOwnInput: ["自己的输入", "own input"],
  score: ["{0} 分", "score {0}"],
  justNow: ["刚才", "just now"],
  minutesAgo: ["{0} 分钟前", "{0} min ago"],
  next: ["已保存，下一个就到你", "Saved, and next in the queue"],
  ahead: ["已保存，排队中，前面还有 {0} 份", "Saved, with {0} ahead in the queue"],
  waiting: ["排队中", "In the queue"],
  judging: ["正在检查……", "Checking..."],
  explaining: ["正在找原因，找到后会显示在这里……", "Looking for the cause, which will appear here..."],
  failed: ["程序已保存，但 qipan 没能检查它。请告诉老师。", "It is saved, but qipan could not check it. Tell your coach."],
  held: ["程序已保存。老师确认题目以后才会检查。", "It is saved, and will be checked once your coach confirms the problem."],
  refused: ["qipan 得不出这组输入的正确答案。它可能不符合题目的保证。", "qipan has no right answer for that input. It may break a guarantee of the problem."],
  openBoard: ["在棋盘上打开这组输入", "Open this input on the board"],
  source: ["源程序", "The source"],

  projector: ["投影（不显示名字）", "Projector (no names)"],
  pupilsOpen: ["学生打开：", "Pupils open: "],
  codeIs: ["班级码：", "Class code: "],
  progress: ["{0} 人通过，{1} 人还没做对，{2} 人没有交", "Accepted: {0}. Not yet right: {1}. Nothing handed in: {2}."],
  causeCount: ["{0}：{1} 人", "{0}: {1}"],
  name: ["姓名", "Name"],
  nobodyYet: ["还没有人进来。", "Nobody has joined yet."],
  notJoined: ["未进入", "not joined"],
  attemptCount: ["交了 {0} 次", "attempts: {0}"],
  stuck: ["连错 {0} 次，{1} 分钟", "stuck for {1} min, failures in a row: {0}"],
  doubt: ["有 {0} 人以前交过作业，但无法确定是不是交给这道题的。分数都还在。这是同一道题吗？", "Pupils with earlier work that may have been for another problem: {0}. Their marks are kept. Is this the same problem?"],
  same: ["是同一道题", "The same problem"],
  different: ["是另一道题", "Another problem"],
  confirmDifferent: ["以前的作业和分数仍留在文件夹里，但不再算在这道题下面。确定吗？", "The earlier work and its marks stay in the folder, but no longer count for this problem. Go on?"],
  confirmSame: ["以前的作业和分数会一直算在这道题下面。确定吗？", "The earlier work and its marks will count for this problem from now on. Go on?"],
  stale: ["有 {0} 个分数是在题目或 qipan 改变之前给的。", "Marks given before the problem or qipan changed: {0}."],
  judgeAgain: ["重新评测", "Judge again"],
  confirmJudgeAgain: ["重新评测每个人在“{0}”上的最后一次提交？分数可能会变。", "Judge everyone's latest attempt at \"{0}\" again? Marks may change."],
  judgingAgain: ["正在重新评测，还剩 {0} 份……", "Judging again, with {0} to go..."],
  changes: ["重新评测了 {0} 份，其中 {1} 份变了。", "Judged again: {0}. Changed: {1}."],
  change: ["{0}：{1} {2} 分 → {3} {4} 分", "{0}: {1} {2} → {3} {4}"],
  freeName: ["释放这个名字", "Free this name"],
  confirmFree: ["释放以后，下一个选“{0}”的浏览器会得到这个名字和它的作业。确定吗？", "The next browser to choose \"{0}\" will get this name and its work. Free it?"],
  download: ["下载：", "Download:"],
  "marks.xlsx": ["成绩表（Excel）", "marks (Excel)"],
  "marks.csv": ["成绩表（CSV）", "marks (CSV)"],
  "report.html": ["全班报告", "the class's report"],
  "feedback.zip": ["每人的反馈", "each pupil's feedback"],
};

/** @typedef {keyof typeof WORDS} Word */

/** A browser may refuse storage, or run out of it. @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`qipan.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`qipan.${key}`, value);
  } catch {
    // The value lasts until the page is closed.
  }
}

export let lang = (recall("lang") ?? navigator.language).startsWith("zh") ? "zh" : "en";

/** @param {Word} word @param {(string | number)[]} values */
export function say(word, ...values) {
  return WORDS[word][lang === "zh" ? 0 : 1].replace(/\{(\d)\}/g, (_, place) => String(values[Number(place)]));
}

export function translatePage() {
  document.documentElement.lang = lang === "zh" ? "zh-CN" : "en";
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = say(/** @type {Word} */ (node.getAttribute("data-word")));
  for (const node of document.querySelectorAll("[data-label]")) node.setAttribute("aria-label", say(/** @type {Word} */ (node.getAttribute("data-label"))));
}

export function switchLanguage() {
  lang = lang === "zh" ? "en" : "zh";
  remember("lang", lang);
  translatePage();
}
