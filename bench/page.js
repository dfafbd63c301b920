// Times one edit of the page's largest boards, from the changed input to the next painted frame.
import { ADDRESS, launch } from "../tests/web/browser.js";

const eggs = Array.from({ length: 625 }, (_, i) => `${Math.floor(i / 25) + 1} ${(i % 25) + 1}`).join("\n");
const BOARDS = [
  ["pawn", "24 a side", "24 24 9 9"],
  ["eggs", "625 eggs on 25 by 25", `25 25 625\n${eggs}`],
  ["knight", "25 a side", "25 25 1 1"],
];

const browser = await launch();
for (const [problem, size, input] of BOARDS) {
  const page = await browser.newPage();
  await page.goto(`${ADDRESS}#${new URLSearchParams({ problem, input })}`);
  await page.waitForSelector("#picture svg");
  const median = await page.evaluate(async () => {
    const times = [];
    for (let i = 0; i < 41; i++) {
      const start = performance.now();
      document.getElementById("input").dispatchEvent(new Event("input"));
      await new Promise((painted) => window.requestAnimationFrame(() => window.setTimeout(painted)));
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[20];
  });
  console.log(`| \`${problem}\`, ${size} | ${median.toFixed(0)} ms |`);
}
await browser.close();
