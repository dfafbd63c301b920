// What the page shows, on a projector, on a phone and on paper. These run in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { ADDRESS, FILE, PHONE, PROBLEMS, addressOf, launch, places, qipan, shows, testsIn } from "./browser.js";

const browser = await launch(), pageTest = testsIn(browser);
after(() => browser.close());

/** In pixels, of the first number that the board has. */
function labelSize(page) {
  return page.$$eval("#picture g:nth-child(2) text", ([first]) => first.getScreenCTM().a * first.getAttribute("font-size"));
}

function isOnScreen(page, selector) {
  return page.$eval(selector, (node) => {
    const { top, bottom, left, right, height } = node.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= window.innerHeight && right <= window.innerWidth;
  });
}

async function swipe(page, [x, y], [toX, toY]) {
  const session = await page.context().newCDPSession(page), send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x, y }]);
  for (let step = 1; step <= 8; step++) await send("touchMove", [{ x: x + ((toX - x) * step) / 8, y: y + ((toY - y) * step) / 8 }]);
  await send("touchEnd", []);
}

test("one small file", () => assert.ok(statSync(FILE).size < 600_000));

pageTest("it opens on a drawn sample, with a tab for each problem", {}, async (page) => {
  assert.equal(await page.locator("#tabs button").count(), PROBLEMS.length);
  assert.equal(await page.textContent("#answer"), "1");
  assert.match(await page.textContent("#picture"), /馬/);
  assert.match(await page.textContent("#statement"), /Changzhou/);
});

pageTest("counts can be read, and zoom and full screen enlarge them", { problem: "pawn" }, async (page) => {
  const usual = await labelSize(page);
  assert.ok(usual >= 24 && (await isOnScreen(page, "#picture svg")));
  await page.locator("#explore [data-full]").click();
  await page.waitForFunction(() => document.querySelector("#picture svg").clientHeight > 600);
  assert.ok((await labelSize(page)) > usual);
  assert.ok(await isOnScreen(page, "#answer"));
  await page.locator("#explore [data-full]").click();
  await page.waitForFunction(() => document.querySelector("#picture svg").clientHeight < 600);
  await page.locator("#explore").getByLabel("Zoom in").click();
  assert.ok((await labelSize(page)) > 1.3 * usual);
});

for (const [screen, options] of Object.entries({ projector: {}, phone: PHONE })) {
  pageTest(`a large board plays whole on a ${screen}, with a close-up of a sum`, { problem: "pawn", input: "20 20 4 0" }, async (page) => {
    for (const frame of ["30", await page.getAttribute("#frame", "max")]) {
      await page.fill("#frame", frame);
      await page.$eval("#explore", (node) => node.scrollIntoView());
      assert.ok((await isOnScreen(page, "#picture svg")) && (await isOnScreen(page, "#close-up svg")));
      const counts = await page.$$eval("#close-up rect[rx='7']", (marks) => marks.map((mark) => [...mark.parentNode.querySelectorAll("text")]
        .find((text) => Math.abs(text.getAttribute("x") - mark.x.baseVal.value - mark.width.baseVal.value / 2) < 2 && Math.abs(text.getAttribute("y") - mark.y.baseVal.value - 21) < 5))
        .map((text) => [Number(text.textContent), text.getScreenCTM().a * text.getAttribute("font-size")]));
      assert.ok(counts[0][0] > 1e6 && counts[0][0] + counts[1][0] === counts[2][0] && counts[2][1] >= 12, String(counts));
    }
  }, options);
}

pageTest("a table's columns are in line", { problem: "knight" }, async (page) => {
  for (const [rows, columns] of [[25, 25], [12, 12], [25, 2], [2, 25], [3, 3]]) {
    await page.fill("#input", `${rows} ${columns} 1 1`);
    const ends = await page.$eval("#answer b", (table) => [...table.childNodes].flatMap((node) =>
      [...node.textContent.matchAll(/\S+/g)].map((number) => {
        const range = document.createRange();
        range.setStart(node.firstChild ?? node, number.index);
        range.setEnd(node.firstChild ?? node, number.index + number[0].length);
        return range.getBoundingClientRect().right;
      })));
    assert.equal(ends.length, rows * columns);
    assert.ok(ends.every((end, i) => Math.abs(end - ends[i % columns]) <= 1), `${rows} by ${columns}`);
  }
});

pageTest("the last good board stays, and the message is in sight", { problem: "meteor" }, async (page) => {
  await page.fill("#input", "4\n0 0 2\n2 1 2\n1 1 2\n0 3 7");
  await page.fill("#input", "4\n0 0 2\n2 1\n1 1 2\n0 3 7");
  for (const upset of [() => {}, () => page.click("#language"), () => page.reload()]) {
    await upset();
    await page.waitForSelector("#picture text:text-is('7')");
    assert.ok(await isOnScreen(page, "#trouble"));
  }
});

pageTest("a message says only what is true of the typed text", { problem: "pawn", input: "8 6 0 4 5" }, async (page) => {
  assert.match(await page.textContent("#trouble"), /has 5 numbers, but should have 4(?!.*missing)/);
  await page.fill("#input", "20 20 4 0");
  assert.match(await page.textContent("#broken-limit"), /is 20, but it must be from 1 to 17/);
  for (const problem of PROBLEMS.slice(2)) {
    await page.click(`[data-problem="${problem}"]`);
    assert.equal(await page.textContent("#broken-limit"), "");
  }
  await page.click('[data-problem="grid"]');
  await page.fill("#input", "1000 1000");
  assert.match(await page.textContent("#trouble"), /this page's limit/);
});

pageTest("a link keeps its case, and a mistyped one says so", { problem: "pawn", input: "6 6 3 2\n8 6 0 4" }, async (page) => {
  await page.getByLabel("Next case").click();
  const other = await browser.newPage();
  await other.goto(await addressOf(page));
  assert.equal(await other.textContent("#answer b"), "1617");
  await other.goto(`${ADDRESS}#problem=pwan&input=1`);
  await other.locator("#notice").getByText("pwan").waitFor();
  assert.equal(await other.textContent("#trouble"), "");
  await other.close();
});

pageTest("the legend has only what is drawn", { problem: "pawn" }, async (page) => {
  const legend = () => page.locator("#legend").innerText();
  assert.doesNotMatch(await legend(), /one walk/);
  await page.fill("#frame", "0");
  assert.match(await legend(), /one walk/);
  assert.doesNotMatch(await legend(), /their sum/);
});

pageTest("a piece that is dragged off goes back, and Undo keeps the focus", { problem: "pawn", input: "6 6 3 2" }, async (page) => {
  const at = await places(page);
  await page.mouse.move(...at["3,2"]);
  await page.mouse.down();
  await page.mouse.move(1, at["3,2"][1], { steps: 12 });
  await page.mouse.up();
  await shows(page, "6 6 3 2", "17");
  await page.focus("#undo");
  for (let times = 0; times < 3; times++) await page.keyboard.press("Enter");
  assert.deepEqual(await page.evaluate(() => [document.activeElement.id, document.activeElement.ariaDisabled]), ["undo", "true"]);
});

pageTest("words that change an answer are not passed over", { problem: "pawn", exercise: "6 6 3 2" }, async (page) => {
  for (const attempt of ["不是17", "not 17", "≠17", "!=17", ">17", "17万", "答案是 17 种。", "17 ways"]) {
    await page.fill("#attempt", attempt);
    await page.click("#submit");
    assert.match(await page.textContent("#verdict"), /种|ways/.test(attempt) ? /Right/ : /just one/, attempt);
  }
});

pageTest("the browser's own Print has the whole exercise", { problem: "pawn", exercise: "4 7 1 3" }, async (page) => {
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: await page.pdf({ format: "A4" }), encoding: "utf8" });
  assert.match(text, /0 +1 +2 +3 +4 +5 +6 +7/);
});

pageTest("on a phone all is in sight, a piece drags and the rest scrolls", { problem: "eggs", input: "3 3 1 1 1" }, async (page) => {
  for (const selector of [...PROBLEMS.map((id) => `[data-problem="${id}"]`), "#short-answer", "#picture", "#undo"]) assert.ok(await isOnScreen(page, selector), selector);
  assert.ok(await page.$$eval("header button", (buttons) => buttons.every((button) => Math.min(button.offsetWidth, button.offsetHeight) >= 44)));
  const at = await places(page);
  await page.touchscreen.tap(...at["2,3"]);
  await swipe(page, at["1,1"], at["2,1"]);
  await shows(page, "3 3 2\n2 1\n2 3\n", "2");
  await swipe(page, at["3,2"], at["1,2"]);
  await page.waitForFunction(() => window.scrollY > 50);
  await page.getByLabel("More columns").click();
  await shows(page, "3 5 2\n2 1\n2 3\n", "2");
  await page.click("#to-practise");
  await page.fill("#attempt", "99");
  await page.click("#submit");
  assert.ok(await isOnScreen(page, "#outcome"));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
}, PHONE);

pageTest("a far strike is drawn", { problem: "meteor", input: "1 10 10 7" }, async (page) => {
  assert.deepEqual(await page.locator("#picture g:nth-child(2) text").allTextContents(), Array(5).fill("7"));
});

pageTest("the queue is that of a breadth-first search", { problem: "knight", input: "3 4 1 1" }, async (page) => {
  const queues = [];
  for (const frame of ["0", "1", "2"]) {
    await page.fill("#frame", frame);
    queues.push(await page.locator("#queue li").allTextContents());
  }
  assert.deepEqual([queues[0], [...queues[1]].sort(), queues[2][0]], [["(1,1)0"], ["(2,3)1", "(3,2)1"], queues[1][1]]);
  await page.click('[data-problem="meteor"]');
  while (!/is found/.test(await page.textContent("#caption"))) await page.click("#next");
  const [, refuge, time] = (await page.locator("#queue li").last().textContent()).match(/(\(.*\))(\d+)/);
  assert.ok(time === (await page.textContent("#answer")) && (await page.textContent("#notes")).includes(refuge));
});

pageTest("bad input is shown at its line, as text", { problem: "eggs", input: "3 3 1\n1 <img/src=x>" }, async (page) => {
  assert.match(await page.textContent("#trouble"), /^Line 2, column 3: .*<img\/src=x>/);
  assert.equal(await page.locator("img").count(), 0);
  await page.fill("#input", "3 3 2\n1\n2 2");
  assert.match(await page.textContent("#trouble"), /^Line 2, .*has 1 number, but should have 2/);
  await page.fill("#input", "（3，3，1）\n2 2");
  assert.deepEqual([await page.textContent("#answer"), await page.textContent("#trouble")], ["1", ""]);
});

pageTest("a refusal quotes the page's limit", { problem: "pawn", input: "24 24 9 0" }, async (page) => {
  await shows(page, "24 24 9 0", qipan(["solve", "pawn"], "24 24 9 0").trim());
  await page.fill("#input", "25 24 9 0");
  assert.equal(await page.textContent("#answer"), "?");
  assert.match(await page.textContent("#trouble"), /0 to 24.*qipan solve pawn/);
  await page.fill("#input", "-1 24 9 0");
  assert.match(await page.textContent("#trouble"), /0 to 24(?!.*qipan)/);
});

pageTest("a link holds the board or the exercise, and the picture can be saved", { problem: "walls" }, async (page) => {
  await page.fill("#input", "4 4 1\n2 2");
  assert.equal(await addressOf(page), `${ADDRESS}#problem=walls&input=4+4+1%0A2+2`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.equal(readFileSync(await download.path(), "utf8"), qipan(["explain", "walls", "--format", "svg", "--lang", "en"], "4 4 1 2 2"));
  await page.click("#to-practise");
  const other = await browser.newPage();
  await other.goto(await addressOf(page));
  await other.waitForSelector("#question svg");
  assert.equal(await other.textContent("#question-input"), await page.textContent("#question-input"));
});

pageTest("an exercise hides its answer, and its hints are for counting by hand", { problem: "knight", exercise: "3 3 1 1" }, async (page) => {
  assert.equal(await page.isVisible("#answer"), false);
  const outcomes = {
    "0 3 2\n3 0 1\n2 1 4": /never reached gets -1/, "0 3 2\n3 1\n2 1 4": /3 by 3.*row 2 has 2/,
    "0 3 2\n3 -1 1\n2 1 5": /row 3, column 3/, "0，3，2；3，−1，1；2，1，4。": /Right/,
  };
  for (const [attempt, outcome] of Object.entries(outcomes)) {
    await page.fill("#attempt", attempt);
    await page.click("#submit");
    assert.match(await page.textContent("#outcome"), outcome);
  }
}, { locale: "en-US" });

pageTest("no answer is worth guessing", {}, async (page) => {
  await page.click("#to-practise");
  for (const problem of PROBLEMS) {
    await page.click(`[data-problem="${problem}"]`);
    const inputs = await page.evaluate(() => Array.from({ length: 25 }, () => {
      document.getElementById("another").click();
      return document.getElementById("question-input").textContent;
    }));
    const answers = inputs.map((input) => qipan(["solve", problem], input));
    assert.ok(answers.every((answer) => answers.filter((other) => other === answer).length < 17), `${problem}: ${answers}`);
  }
});

for (const locale of ["en-GB", "zh-CN"]) {
  pageTest(`each worksheet and its key fit a page each, in ${locale}`, {}, async (page) => {
    await page.evaluate(() => (window.print = () => {}));
    await page.click("#to-practise");
    for (const problem of PROBLEMS) {
      await page.click(`[data-problem="${problem}"]`);
      for (const format of ["A4", "Letter"]) {
        await page.click("#print");
        const pdf = await page.pdf({ format });
        const pages = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1);
        assert.deepEqual(pages.map((text) => text.match(/Board \d|第\s*\d\s*题/g)?.length), [6, 6], `${problem} on ${format}`);
        const words = execFileSync("pdftotext", ["-bbox", "-l", "1", "-", "-"], { input: pdf, encoding: "utf8" });
        assert.ok(Math.max(...[...words.matchAll(/yMax="(\d+)/g)].map(([, y]) => y)) > 640, `${problem} fills its page`);
        assert.ok(!["meteor", "knight"].includes(problem) || pages[0].includes("-1"));
      }
    }
  }, { locale });
}

pageTest("answers equal the command line's", {}, async (page) => {
  for (const problem of PROBLEMS) {
    await page.click(`[data-problem="${problem}"]`);
    for (let seed = 0; seed < 6; seed++) {
      const input = qipan(["gen", problem, "--seed", String(seed), "--group", problem === "horse" ? "two-horses" : "small"]);
      await page.fill("#input", input);
      await shows(page, input, qipan(["solve", problem], input).trimEnd());
    }
  }
});

const LONG_ANSWERS = { pawn: ["20 20 4 0", "24 24 0 24"], knight: ["12 12 1 1", "25 25 1 1"] };

for (const [screen, options] of Object.entries({ projector: {}, phone: PHONE })) {
  for (const [problem, inputs] of Object.entries(LONG_ANSWERS)) {
    pageTest(`no answer of ${problem} is cut on a ${screen}`, { problem }, async (page) => {
      for (const input of inputs) {
        await page.fill("#input", input);
        assert.equal(await page.textContent("#answer"), qipan(["solve", problem], input).trimEnd());
        for (let turn = 0; turn < 2; turn++) {
          await page.locator("#explore [data-full]").click();
          const cut = await page.$$eval("#answer, .result, .short", (nodes) => nodes.filter((node) =>
            node.scrollWidth > node.clientWidth + 1 || node.getBoundingClientRect().right > window.innerWidth ||
            (window.getComputedStyle(node).overflowY !== "visible" && node.scrollHeight > node.clientHeight + 1)).length);
          assert.equal(cut, 0, input);
        }
      }
    }, options);
  }
}

pageTest("a mistyped first line is named, and is no title", { problem: "horse" }, async (page) => {
  await page.fill("#input", "l\n4 6\n0\n");
  assert.match(await page.textContent("#trouble"), /Line 1\b/i);
  await page.getByRole("button", { name: /pawn/i }).first().click();
  await page.fill("#input", "B 6 0 4\n6 6 3 2\n");
  assert.match(await page.textContent("#trouble"), /Line 1\b/i);
  await page.fill("#input", "Sample Input 1\n6 6 3 2\n");
  assert.equal(await page.textContent("#answer"), "17");
});
