// Drives the built page in headless Chromium, from file://.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { ADDRESS, FILE, launch } from "./browser.js";

const browser = await launch();
after(() => browser.close());

function qipan(words, input) {
  return execFileSync("build/qipan", words, { input, encoding: "utf8" });
}

/** Every test also fails on a console error, or on any request but the page's own. */
function pageTest(name, state, steps, options = {}) {
  test(name, async () => {
    const page = await browser.newPage({ locale: "en-GB", ...options });
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(ADDRESS) || faults.push(request.url()));
    await page.goto(`${ADDRESS}#${new URLSearchParams(state)}`);
    await page.waitForSelector("#tabs button");
    await steps(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

async function centre(page, x, y) {
  const box = await page.locator(`#picture [data-x="${x}"][data-y="${y}"]`).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function shows(page, input, answer) {
  assert.deepEqual([await page.inputValue("#input"), await page.textContent("#answer")], [input, answer]);
}

test("one small file", () => assert.ok(statSync(FILE).size < 600_000));

pageTest("it opens on a drawn sample, with a tab for each problem", {}, async (page) => {
  assert.equal(await page.locator("#tabs button").count(), readdirSync("problems").length);
  assert.equal(await page.textContent("#answer"), "1");
  assert.match(await page.textContent("#picture"), /馬/);
  assert.match(await page.textContent("#statement"), /Changzhou/);
});

pageTest("dragging the horse changes the text and answer at once", { problem: "pawn" }, async (page) => {
  await page.mouse.move(...(await centre(page, 3, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, 3, 3)), { steps: 3 });
  await shows(page, "6 6 3 3\n", "6");
  await page.mouse.up();
  await page.getByLabel("More rows").click();
  await shows(page, "7 6 3 3\n", qipan(["solve", "pawn"], "7 6 3 3").trim());
});

pageTest("touch adds and removes, and odd sides stay odd", { problem: "eggs", input: "3 3 1 1 1" }, async (page) => {
  await page.touchscreen.tap(...(await centre(page, 2, 3)));
  await shows(page, "3 3 2\n1 1\n2 3\n", "1");
  await page.touchscreen.tap(...(await centre(page, 1, 1)));
  await page.getByLabel("More columns").tap();
  await shows(page, "3 5 1\n2 3\n", "1");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
}, { hasTouch: true, viewport: { width: 375, height: 800 } });

pageTest("the keyboard puts, moves and removes", { problem: "horse", input: "1 0 9 0" }, async (page) => {
  await page.focus("#picture");
  for (const key of ["ArrowRight", "ArrowDown", "Enter", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await shows(page, "1\n0 9\n1\n1 7 1\n", "1");
  await page.keyboard.press("Delete");
  await shows(page, "1\n0 9\n0\n", "0");
});

pageTest("bad input is shown at its line, as text", { problem: "eggs", input: "3 3 1\n1 <img/src=x>" }, async (page) => {
  assert.match(await page.textContent("#trouble"), /^Line 2, column 3: .*<img\/src=x>/);
  assert.equal(await page.locator("img").count(), 0);
  await page.fill("#input", "（3，3，1）\n2 2");
  assert.deepEqual([await page.textContent("#answer"), await page.textContent("#trouble")], ["1", ""]);
});

pageTest("past its largest board it gives no number", { problem: "pawn", input: "24 24 9 0" }, async (page) => {
  await shows(page, "24 24 9 0", qipan(["solve", "pawn"], "24 24 9 0").trim());
  await page.fill("#input", "25 24 9 0");
  assert.equal(await page.textContent("#answer"), "?");
  assert.match(await page.textContent("#trouble"), /up to 24.*qipan solve pawn/);
});

pageTest("frames step and play", { problem: "eggs", input: "5 5 1 1 3" }, async (page) => {
  await page.click("#next");
  assert.equal(await page.textContent("#caption"), "After tick 1");
  await page.click("#play");
  await page.getByText("After tick 2").waitFor();
});

pageTest("a link holds the board, and the picture can be saved", { problem: "walls" }, async (page) => {
  await page.fill("#input", "4 4 1\n2 2");
  await page.waitForURL(/4\+4\+1/);
  const other = await browser.newPage();
  await other.goto(page.url());
  await other.waitForSelector("#picture svg");
  await shows(other, "4 4 1\n2 2", "8");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.equal(readFileSync(await download.path(), "utf8"), qipan(["explain", "walls", "--format", "svg", "--lang", "en"], "4 4 1 2 2"));
});

pageTest("an exercise hides its answer, and a known mistake gets its hint", { problem: "pawn" }, async (page) => {
  await page.click("#to-practise");
  const input = await page.textContent("#question-input"), [n, m] = input.split(" ");
  assert.equal(await page.isVisible("#answer"), false);
  assert.doesNotMatch(await page.textContent("#question"), /controlled|walk/);
  await page.fill("#attempt", qipan(["solve", "pawn"], `${n} ${m} 99 99`));
  await page.click("#submit");
  assert.match(await page.textContent("#hints"), /The horse is ignored/);
  await page.fill("#attempt", qipan(["solve", "pawn"], input).trim());
  await page.press("#attempt", "Enter");
  assert.match(await page.textContent("#verdict"), /Right/);
});

pageTest("each worksheet has six boards, and its answers on a second page", {}, async (page) => {
  await page.evaluate(() => (window.print = () => {}));
  await page.click("#to-practise");
  for (const problem of readdirSync("problems")) {
    await page.click(`[data-problem="${problem}"]`);
    await page.click("#print");
    assert.deepEqual([await page.locator(".boards svg").count(), await page.locator(".answers li").count()], [6, 6]);
    assert.equal((await page.pdf({ format: "A4", margin: { top: "1cm", bottom: "1cm" } })).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
  }
});

pageTest("the language follows the browser, and the switch keeps the board", { problem: "pawn", input: "8 6 0 4" }, async (page) => {
  assert.equal(await page.textContent("#title"), "过河卒");
  await page.click("#language");
  assert.match(await page.textContent("#title"), /Pawn/);
  await shows(page, "8 6 0 4", "1617");
}, { locale: "zh-CN" });

pageTest("answers equal the command line's", {}, async (page) => {
  for (const problem of readdirSync("problems")) {
    await page.click(`[data-problem="${problem}"]`);
    let compared = 0;
    for (let seed = 0; seed < 25; seed++) {
      const input = qipan(["gen", problem, "--seed", String(seed)]);
      await page.fill("#input", input);
      if (/command line/.test(await page.textContent("#trouble"))) continue;
      await shows(page, input, qipan(["solve", problem], input).trimEnd());
      compared++;
    }
    assert.ok(compared >= 8, problem);
  }
});
