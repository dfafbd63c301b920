// The words of the pupil's page and of both, in Chinese and English.
import { COACH_WORDS } from "./coach_words.js";

const WORDS = {
  otherLanguage: ["English", "中文"],
  offline: ["连不上老师的电脑，正在重试。你写的东西还在。", "The coach's machine cannot be reached. Trying again; nothing you wrote is lost."],
  notSent: ["没有连上老师的电脑，请稍后再试。", "The coach's machine did not answer. Try again in a moment."],
  problems: ["题目", "Problems"],
  ok: ["确定", "OK"],
  cancel: ["取消", "Cancel"],
  leave: ["退出", "Sign out"],
  name: ["姓名", "Name"],
  total: ["总分", "Total"],
  score: ["{0} 分", "score {0}"],
  source: ["源程序", "The source"],
  AC: ["通过", "Accepted"],
  WA: ["答案错误", "Wrong answer"],
  TLE: ["超时", "Too slow"],
  MLE: ["内存超限", "Too much memory"],
  RE: ["运行错误", "Run-time error"],
  OLE: ["输出超限", "Too much output"],
  CE: ["编译错误", "Does not compile"],
  UB: ["碰巧答对", "Right only by luck"],
  testTitle: ["测验：{0}", "Test: {0}"],
  opensAt: ["{0} 开始", "opens {0}"],
  dueAt: ["{0} 截止", "due {0}"],
  minutesLeft: ["{0} 截止，还剩 {1} 分钟", "due {0}, with {1} min left"],
  closedAt: ["已于 {0} 截止", "closed {0}"],
  late: ["迟交", "late"],
  practice: ["练习", "practice"],
  onOwnInput: ["自己的输入", "own input"],
  hasComments: ["有评语", "has comments"],
  comment: ["老师：{0}", "Coach: {0}"],
  commentOnLine: ["老师（第 {0} 行）：{1}", "Coach, on line {0}: {1}"],
  changedBy: ["老师改过：{0}", "changed by the coach: {0}"],
  notTried: ["还没交", "not handed in"],
  attemptCount: ["交了 {0} 次", "attempts: {0}"],
  samplesPassed: ["样例通过 {0}/{1}", "Samples passed: {0} of {1}"],
  ran: ["运行完毕", "It ran"],
  next: ["已保存，下一个就到你", "Saved, and next in the queue"],
  ahead: ["已保存，排队中，前面还有 {0} 份", "Saved, with {0} ahead in the queue"],
  judging: ["正在检查……", "Checking..."],
  explaining: ["正在找原因，找到后会显示在这里……", "Looking for the cause, which will appear here..."],
  failed: ["程序已保存，但 qipan 没能检查它。请告诉老师。", "It is saved, but qipan could not check it. Tell your coach."],
  refused: ["这组输入不能用", "That input cannot be used"],
  watchIt: ["单步查看", "Watch it run"],
  markChanged: ["老师把这道题的成绩改成了 {0} 分：{1}", "Your coach has set your mark to {0}: {1}"],
  openBoard: ["在棋盘上打开这组输入", "Open this input on the board"],
  chooseName: ["请选择……", "Choose..."],

  welcome: ["欢迎来上机", "Welcome to the class"],
  yourName: ["你的名字", "Your name"],
  signIn: ["登录", "Sign in"],
  firstTime: ["第一次来，还没有 PIN？", "First time, and no PIN yet?"],
  classCode: ["班级码", "Class code"],
  join: ["加入", "Join"],
  yourPin: ["你的 PIN", "Your PIN"],
  keepPin: ["请把它记下来，它只显示这一次。在任何一台电脑上，都用名字和这个 PIN 登录。", "Write it down, as it is shown only this once. On any machine, sign in with your name and this PIN."],
  due: ["待完成", "To do"],
  past: ["已截止的", "Closed"],
  nothingDue: ["现在没有作业。", "Nothing has been set yet."],
  allWork: ["‹ 全部作业", "‹ All work"],
  ranks: ["名次", "Ranks"],
  rank: ["名次", "Rank"],
  limits: ["{0} 秒，{1} MB", "{0} s, {1} MB"],
  files: ["这道题要读 {0}.in，写 {0}.out。", "This problem reads {0}.in and writes {0}.out."],
  preparing: ["正在准备题面……", "The statement is being prepared..."],
  broken: ["这道题出了问题，交的程序会先保存起来。请告诉老师。", "This problem has a fault. What you hand in is kept. Tell your coach."],
  yourProgram: ["你的程序", "Your program"],
  writtenIn: ["语言", "Language"],
  chooseFile: ["选择文件…", "Choose a file..."],
  whichEncoding: ["这个文件不是 UTF-8。它是用什么编码保存的？", "This file is not UTF-8. Which encoding was it saved in?"],
  gbk: ["GBK（Dev-C++）", "GBK (Dev-C++)"],
  big5: ["Big5（繁体）", "Big5"],
  utf16: ["UTF-16（记事本的“Unicode”）", "UTF-16 (Notepad's \"Unicode\")"],
  wrongEncoding: ["这个文件不是那种编码。请换一种，再看看选的是不是源程序。", "The file is not in that encoding. Try another, and check that it is the source."],
  encodingFirst: ["请先选择文件的编码，或者取消。", "Choose the file's encoding first, or cancel."],
  newerDraft: ["这份草稿在别的电脑或标签页上改过。要换成那一份吗？选“取消”就保留眼前这份。", "This draft has been changed on another machine or tab. Take that one? Cancel keeps the one that you see."],
  draftSaved: ["草稿已保存。", "The draft is saved."],
  draftNotSaved: ["草稿还没有保存，正在重试。{0}", "The draft is not saved yet. Trying again. {0}"],
  leaveUnsaved: ["草稿还没有保存。仍然退出吗？", "Your draft is not saved yet. Sign out all the same?"],
  tabHint: ["Tab 缩进，Esc 离开编辑框，Ctrl+Enter 提交。", "Tab indents, Esc leaves the box, and Ctrl+Enter hands in."],
  tooLarge: ["太大了：程序和输入各自最多 64 KB。选的是源程序吗？", "That is too large: a source and an input may have 64 KB each. Is it the source?"],
  replaceDraft: ["要换掉框里的程序吗？之后可以按 Ctrl+Z 撤销。", "Replace the program in the box? Ctrl+Z brings it back."],
  handIn: ["提交", "Hand in"],
  check: ["检查", "Check"],
  latestCounts: ["成绩按最后一次提交算。", "Your last attempt is the one that counts."],
  bestCounts: ["成绩按最好的一次提交算。", "Your best attempt is the one that counts."],
  inTestLast: ["按最后一次提交算分。测验结束前只显示样例的结果。", "Your last attempt counts. Until the end, you see only the samples' results."],
  inTestBest: ["按最好的一次提交算分。测验结束前只显示样例的结果。", "Your best attempt counts. Until the end, you see only the samples' results."],
  willBeLate: ["已经截止，现在交会记为迟交。", "It is past the deadline, so this will be marked as late."],
  testClosed: ["时间到了。等所有人都结束，就能看到结果。", "Time is up. The results come once everyone has finished."],
  onlyPractice: ["测验已经结束。现在交的只算练习，不改变成绩。", "The test is over. This is practice, and changes no mark."],
  locked: ["这道题正用于测验，测验结束以后才能在这里做。", "This problem is in a test just now. It is closed here until that is over."],
  noLongerOpen: ["这道题现在不能交了。", "This problem no longer takes attempts."],
  ownInput: ["用自己的输入试一试", "Try an input of your own"],
  tryIt: ["运行", "Run"],
  notHandedIn: ["这不算提交。", "This does not hand it in."],
  yourAttempts: ["你交过的程序", "Your attempts"],
  noAttempts: ["评测结果会显示在这里。", "Your verdicts will appear here."],
  editAgain: ["放回编辑框", "Put back in the box"],

  ...COACH_WORDS,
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
