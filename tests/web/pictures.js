// Makes the manual's screenshots again, by doing what the coach's guide says: `make pictures`.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ADDRESS, qipan } from "./browser.js";
import { openLab, sees, signIn, submitDialog, write } from "./lab.js";

const WRONG = readFileSync("docs/examples/my.cpp", "utf8"), RIGHT = qipan(["show", "pawn", "--solution", "--cpp"]);
const WORDS = {
  zh: { locale: "zh-CN", class: "初一（3）班", title: "第一周：递推", pupils: ["学生甲", "学生乙", "学生丙", "学生丁"], comment: "卒被挡住以后，还能沿着边走吗？" },
  en: { locale: "en-GB", class: "Class 3", title: "Week 1: recurrences", pupils: ["Pupil A", "Pupil B", "Pupil C", "Pupil D"], comment: "Can the pawn go on along the edge once it is blocked?" },
};

async function shoot(page, name, options = {}) {
  const path = `docs/pictures/${name}.png`;
  await page.screenshot({ path, ...options });
  execFileSync("pngquant", ["--force", "--strip", "--output", path, "64", path]);
}

function upTo(height) {
  return { clip: { x: 0, y: 0, width: 1366, height } };
}

async function handIn(page, source) {
  await write(page, source, "cpp");
  await page.click("#hand-in");
  await page.waitForSelector("#attempt h2 b");
  await page.waitForFunction(() => !document.querySelector("#attempt .stack .stack > .small"));
}

async function runClass(lab, lang, words) {
  const { locale, pupils } = words, coach = await lab.coach({ locale });
  await coach.click("#new-class");
  await coach.fill("dialog [name=name]", words.class);
  await submitDialog(coach);
  await coach.click("#add-pupils");
  await coach.fill("dialog textarea", pupils.join("\n"));
  await submitDialog(coach);
  const pins = await coach.locator(".slip .pin").allTextContents();
  await shoot(coach, `pins.${lang}`, upTo(620));
  await submitDialog(coach);

  await coach.click("a[href*='view=assignment']");
  await coach.fill("[name=title]", words.title);
  await coach.fill("[name=closes]", `${new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10)}T21:00`);
  for (const search of ["P1002", "P1216"]) {
    await coach.getByRole("searchbox").fill(search);
    await coach.click(".found button:not(.plain)");
  }
  await coach.getByRole("searchbox").fill("P13");
  await shoot(coach, `homework.${lang}`);
  await coach.click("form button.main");

  const pages = [];
  for (const [index, source] of [WRONG, RIGHT, WRONG.replace("long long ways", "int ways").replace("%lld", "%d")].entries()) {
    const page = await lab.pupil({ locale });
    await signIn(page, pupils[index], pins[index]);
    await page.click(".items a");
    await handIn(page, source);
    pages.push(page);
  }
  await shoot(pages[0], `pupil.${lang}`);
  await coach.waitForFunction(() => document.querySelectorAll("td b.WA").length === 2);
  await shoot(coach, `table.${lang}`, upTo(620));

  await coach.click("td b.WA");
  await coach.click("[id^=comment-]");
  await coach.fill("dialog textarea", words.comment);
  await coach.fill("dialog [name=line]", "14");
  await submitDialog(coach);
  await sees(coach, words.comment);
  await shoot(coach, `review.${lang}`);
}

async function showReport(lab, lang, { locale }) {
  const page = await lab.pupil({ locale, viewport: { width: 900, height: 900 } }), report = `${lab.folder}/report.html`;
  spawnSync("build/qipan", ["check", "pawn", "docs/examples/my.cpp", "--html", report, "--lang", lang]);
  await page.goto(`file://${report}`);
  await shoot(page, `report.${lang}`, { clip: { x: 0, y: 100, width: 900, height: 620 } });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${ADDRESS}#problem=pawn`);
  await page.waitForSelector("#picture svg");
  await shoot(page, `page.${lang}`);
}

for (const [lang, words] of Object.entries(WORDS)) {
  const lab = await openLab();
  try {
    await runClass(lab, lang, words);
    await showReport(lab, lang, words);
  } finally {
    await lab.close();
  }
}
