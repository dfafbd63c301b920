// A coach and two pupils, each in a browser of their own, through a piece of homework and a test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { PHONE, addressOf } from "./browser.js";
import { follow, openLab, press, sees, signIn, sourceOf, submitDialog, write } from "./lab.js";

const WRONG = `#define edge_ones\n${readFileSync("tests/programs/pawn.c", "utf8")}// <img src=x onerror=alert(1)>\n`;
const RIGHT_IN_GBK = Buffer.from(`// \xb9\xfd\xba\xd3\xd7\xe4\n${readFileSync("problems/pawn/solution.c", "latin1").replace(/[\x80-\xff]/g, "")}`, "latin1");
const APPLES = (compare) => `a = list(map(int, input().split()))\nh = int(input())\nprint(sum(x ${compare} h + 30 for x in a))\n`;
const LI = "<b>Li</b>";

const lab = await openLab();
const [coach, first, second] = [await lab.coach(), await lab.pupil(), await lab.pupil({ locale: "zh-CN", ...PHONE })];
let pins;
after(lab.close);

/** So many hours from now, as a field of the browser takes it. */
function inHours(hours) {
  return new Date(Date.now() + 3_600_000 * hours - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 16);
}

async function setWork(title, kind, search) {
  await follow(coach, "Home");
  await follow(coach, "Set homework or a test");
  await coach.getByLabel("Title", { exact: true }).fill(title);
  await coach.selectOption("[name=kind]", kind);
  await coach.fill("[name=opens]", inHours(-2));
  await coach.fill("[name=closes]", inHours(1));
  await coach.getByRole("searchbox").fill(search);
  await press(coach, "Add");
  await press(coach, "Save");
  await sees(coach, "Nothing handed in: 2");
}

function fitsAcross(page) {
  return page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth);
}

test("the coach makes a class, gets its PINs, and sets homework", async () => {
  await press(coach, "New class");
  await coach.getByLabel("The class's name").fill("3A");
  await submitDialog(coach);
  await press(coach, "Add pupils");
  await coach.getByLabel("Paste the roster").fill(`张三\n${LI}\n`);
  await submitDialog(coach);
  pins = await coach.locator(".slip .pin").allTextContents();
  assert.deepEqual(await coach.locator(".slip b").allTextContents(), ["张三", LI]);
  await submitDialog(coach);
  await setWork("Week 1", "homework", "P1002");
  assert.match(await addressOf(coach), /\/coach#/);
});

test("a pupil gets the report of check beside the statement and the editor", async () => {
  await signIn(first, LI, pins[1]);
  await first.click(".items a");
  await sees(first, "Sample 1");
  await write(first, WRONG, "c");
  await sees(first, "The draft is saved.");
  await first.reload();
  await sees(first.locator(".CodeMirror"), "edge_ones");
  await first.click("#hand-in");
  await sees(first.locator("#attempt"), "Mistake: The first row and column are all 1");
  assert.ok(await first.evaluate(() => document.documentElement.scrollHeight <= window.innerHeight));
  assert.ok((await first.locator("#attempts").boundingBox()).height > 30);
  assert.ok((await first.locator("#attempt figure svg").count()) > 0);
  const [output, answer] = await Promise.all([1, 2].map((i) => first.locator("#attempt .case pre").nth(i).boundingBox()));
  assert.equal(output.y, answer.y);
  await press(first, "Watch it run");
  assert.ok(await first.$eval("qipan-stepper", (stepper) => stepper.getRootNode().activeElement === stepper));
  const [board] = await Promise.all([first.waitForEvent("popup"), first.getByText("Open this input on the board").click()]);
  await board.waitForSelector("#picture svg");
  assert.equal(await board.inputValue("#input"), await first.locator("#attempt .case pre").first().textContent());
  await board.close();
});

test("a second pupil sends a file from Dev-C++ by phone", async () => {
  await signIn(second, "张三", pins[0]);
  await second.click(".items a");
  await write(second, "", "c");
  await second.setInputFiles("#file", { name: "a.c", mimeType: "text/plain", buffer: RIGHT_IN_GBK });
  await second.waitForSelector("#read-gbk");
  await second.click("#hand-in");
  await sees(second, "请先选择文件的编码");
  await second.click("#read-gbk");
  await second.click("#hand-in");
  await sees(second.locator("#attempt"), "AC 通过 · 100 分");
  assert.match(readFileSync(`${lab.folder}/class/张三/pawn.c`, "utf8"), /过河卒/);
  await second.click("#own summary");
  await second.fill("#input", "8 6 0 4");
  await second.click("#try");
  await sees(second.locator("#attempt"), "1617");
  assert.ok(await fitsAcross(second));
});

test("the coach sees causes, downloads the marks, and projects no names", async () => {
  await sees(coach, "The first row and column are all 1: 1");
  const [download] = await Promise.all([coach.waitForEvent("download"), follow(coach, "marks (CSV)")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^张三,100,AC/m);
  assert.equal(download.suggestedFilename(), "3A-Week 1-marks.csv");
  await follow(coach, "Projector");
  await sees(coach, "Leave the projector view");
  assert.doesNotMatch(await coach.textContent("body"), /张三|Li</);
  await follow(coach, "Leave the projector view");
});

test("a comment on a line and a changed mark reach the pupil, as text", async () => {
  await follow(coach, "WA Wrong answer");
  await coach.locator(".attempt .source > li").filter({ hasText: "<img src=x onerror=alert(1)>", visible: true }).last().click();
  await coach.getByLabel("Your comment").fill("<i>Look</i> at the edge");
  await submitDialog(coach);
  await press(coach, "Change the mark");
  await coach.fill("[name=score]", "77");
  await coach.fill("[name=note]", "a good idea");
  await submitDialog(coach);
  await sees(first, `Coach, on line ${WRONG.split("\n").length - 1}: <i>Look</i> at the edge`);
  await sees(first, "Your coach has set your mark to 77: a good idea");
  await follow(first, "All work");
  await sees(first, "score 77");
  assert.deepEqual([await coach.locator("img").count(), await first.locator("img").count()], [0, 0]);
});

test("the editor indents, closes brackets, undoes, and marks the line of an error", async () => {
  await first.click(".items a");
  await write(first, "", "cpp");
  await first.click(".CodeMirror");
  await first.keyboard.type("int main() {\nreturn x;");
  assert.equal(await sourceOf(first), "int main() {\n    return x;\n}");
  await first.keyboard.press("Control+Enter");
  await first.waitForSelector("#source .marked");
  assert.equal(await first.locator(".CodeMirror-code > div:has(.marked) .cm-keyword").textContent(), "return");
  await first.keyboard.press("Control+z");
  assert.doesNotMatch(await sourceOf(first), /x;/);
  await first.keyboard.press("Escape");
  assert.equal(await first.evaluate(() => document.activeElement.id), "hand-in");
});

test("a Python file in GBK loses the line that says so", async () => {
  const buffer = Buffer.from("# -*- coding: gbk -*-\nprint('\xd7\xe4')\n", "latin1");
  await first.setInputFiles("#file", { name: "A.PY", mimeType: "text/plain", buffer });
  await first.click("#read-gbk");
  assert.deepEqual([await sourceOf(first), await first.inputValue("#written-in")], ["# -*- coding: utf-8 -*-\nprint('卒')\n", "py"]);
});

test("a draft outlasts the server, and follows its pupil to another machine", async () => {
  await lab.stop("SIGKILL");
  await write(first, "int main(", "c");
  await sees(first, "The draft is not saved yet");
  await lab.start();
  await sees(first, "The draft is saved.");
  const elsewhere = await lab.pupil();
  await signIn(elsewhere, LI, pins[1]);
  await elsewhere.click(".items a");
  await sees(elsewhere.locator(".CodeMirror"), "int main(");
  await elsewhere.click("#leave");
  await elsewhere.waitForSelector("#sign-in");
  assert.doesNotMatch(await elsewhere.textContent("body"), /int main|Week 1|Li</);
  await elsewhere.close();
});

test("in a test, pupils see only the samples' results", async () => {
  await setWork("Midterm", "test", "P1046");
  for (const [page, compare, result] of [[first, "<=", "Samples passed: 1 of 1"], [second, "<", "样例通过"]]) {
    await page.goto(lab.home);
    await page.locator(".card").filter({ hasText: "Midterm" }).locator(".items a").click();
    await write(page, APPLES(compare), "py");
    await page.click("#hand-in");
    await sees(page.locator("#attempt"), result);
  }
  await sees(coach, "Accepted: 1. Not yet right: 1.");
  await sees(coach, "WA Wrong answer");
  await first.reload();
  await sees(first.locator("#attempt"), "Samples passed");
  assert.doesNotMatch(await first.locator("main").innerText(), /score \d|Accepted/);
});

test("once it has closed, they get the ranks and the reports", async () => {
  await follow(coach, "Edit");
  await coach.fill("[name=closes]", inHours(-1));
  await press(coach, "Save");
  await sees(second.locator("#attempt"), "答案错误");
  await sees(second, "现在交的只算练习");
  await follow(first, "All work");
  await press(first, "Ranks");
  assert.deepEqual(await first.locator("dialog td:nth-child(2)").allTextContents(), [LI, "张三"]);
});

test("the coach mends a problem, and is asked about a test that the right program denies", async () => {
  const files = { "1.in": "1\n", "1.out": "2\n", "std.py": "print(2 * int(input()))\n" };
  mkdirSync(`${lab.folder}/twice`);
  for (const [name, text] of Object.entries(files)) writeFileSync(`${lab.folder}/twice/${name}`, text);
  execFileSync("tar", ["cf", "twice.tar", "twice"], { cwd: lab.folder });
  await follow(coach, "Problems");
  await coach.setInputFiles("#export", `${lab.folder}/twice.tar`);
  await sees(coach, "Imported: 1.");
  await follow(coach, "Confirm the draft");
  await coach.fill("[name='statement.md']", "not saved yet");
  await press(coach, "Add a test");
  await coach.fill("[name=input]", "4");
  await coach.fill("[name=answer]", "9");
  const [question] = await Promise.all([coach.waitForEvent("dialog"), submitDialog(coach)]);
  assert.match(question.message(), /The right program answers "8"/);
  await press(coach, "Delete");
  await coach.getByRole("button", { name: "Delete" }).waitFor({ state: "hidden" });
  assert.equal(await coach.inputValue("[name='statement.md']"), "not saved yet");
});

test("every slip of a large class is printed", async () => {
  await follow(coach, "Home");
  await press(coach, "New class");
  await coach.getByLabel("The class's name").fill("Large");
  await submitDialog(coach);
  await press(coach, "Add pupils");
  await coach.getByLabel("Paste the roster").fill(Array.from({ length: 70 }, (_, number) => `Pupil${number}x`).join("\n"));
  await submitDialog(coach);
  const printed = execFileSync("pdftotext", ["-", "-"], { input: await coach.pdf({ format: "A4" }), encoding: "utf8" });
  assert.equal(new Set(printed.match(/Pupil\d+x/g)).size, 70);
  await submitDialog(coach);
});

test("the term's table has both, and fits a phone", async () => {
  await follow(coach, "Home");
  await follow(coach, "3A");
  await sees(coach, "177");
  const [download] = await Promise.all([coach.waitForEvent("download"), follow(coach, "marks (CSV)")]);
  assert.equal(download.suggestedFilename(), "3A-marks.csv");
  await coach.setViewportSize(PHONE.viewport);
  assert.ok(await fitsAcross(coach));
  assert.deepEqual(lab.faults, []);
});
