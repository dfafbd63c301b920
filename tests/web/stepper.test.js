import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, PHONE } from "./browser.js";

const SOURCE = `#include <stdio.h>
int f[4][4]; // </script><img src=x onerror=alert(1)>
int twice(int value) {
    return 2 * value;
}
int main(void) {
    int n, m, never;
    scanf("%d %d", &n, &m);
    f[1][2] = twice(n);
    f[2][2] = f[1][2] + 80;
    printf("%d <b>\\n", f[2][2]);
    return never = 0;
}
`;

const folder = mkdtempSync(join(tmpdir(), "stepper-")), browser = await launch();
writeFileSync(join(folder, "a.c"), SOURCE);
writeFileSync(join(folder, "input"), "5 4 3 2\n");
spawnSync("build/qipan", ["check", "pawn", join(folder, "a.c"), "--input", join(folder, "input"), "--html", join(folder, "a.html"), "--lang", "en"]);
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

function inStepper(name, options, steps) {
  test(name, async () => {
    const page = await (await browser.newContext(options)).newPage(), faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().endsWith("a.html") || faults.push(request.url()));
    await page.goto(pathToFileURL(join(folder, "a.html")).href);
    await page.locator(".stepping").scrollIntoViewIfNeeded();
    await steps(page, (selector) => page.locator(`qipan-stepper ${selector}`).allTextContents());
    assert.deepEqual(faults, []);
  });
}

inStepper("buttons, keys and the slider go both ways", {}, async (page, texts) => {
  await page.click("button.next");
  assert.deepEqual(await texts(".changed"), ["5", "4"]);
  assert.deepEqual(await texts(".unset"), ["unset"]);
  assert.deepEqual(await texts("mark"), ["5 4", ""]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await texts(".call h4"), ["twice() ", "main() waiting on line 9", "Globals"]);
  await page.click("button.back");
  assert.match((await texts(".current"))[0], /twice\(n\)/);
  await page.locator("qipan-stepper input").fill("0");
  assert.match((await texts(".status"))[0], /^Step 1 of/);
});

inStepper("the wrong output leads back to the write that made it", {}, async (page, texts) => {
  await page.click("button.toWrong");
  assert.deepEqual(await texts("mark.wrong"), ["90 <b>\n"]);
  await page.click("td button:text-is('10')");
  assert.match((await texts(".current"))[0], /f\[1\]\[2\] = twice/);
  assert.deepEqual(await texts(".changed"), ["10"]);
  await page.keyboard.press("End");
  assert.match((await texts(".status"))[0], /It returns 0/);
});

inStepper("it fits a phone, with buttons that can be tapped", PHONE, async (page) => {
  await page.tap("button.toWrong");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
  assert.ok((await page.locator("button.next").boundingBox()).height >= 44);
});
