// A `qipan serve` in a folder of its own, and browsers that open it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { launch } from "./browser.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** `faults` gets each script's error, and each request to anywhere else. */
export async function openLab(...words) {
  const folder = mkdtempSync(`${tmpdir()}/qipan-serve-`), browser = await launch(), faults = [];
  const env = { ...process.env, TMPDIR: folder, XDG_CACHE_HOME: `${process.cwd()}/build/cache` };
  let server, home, key;

  async function start() {
    const port = home ? new URL(home).port : "0";
    server = spawn("build/qipan", ["serve", ...words, "--dir", `${folder}/class`, "--port", port, "--lang", "en"], { stdio: ["ignore", "pipe", "inherit"], env });
    [home, key] = String(await once(server.stdout, "data")).match(/http\S+/g);
  }

  async function stop(signal) {
    server.kill(signal);
    await once(server, "exit");
  }

  async function open(address, options) {
    const page = await (await browser.newContext({ locale: "en-GB", ...LAPTOP, ...options })).newPage();
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(home) || request.url().startsWith("data:") || faults.push(request.url()));
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(address);
    return page;
  }

  async function close() {
    await browser.close();
    await stop("SIGTERM");
    rmSync(folder, { recursive: true });
  }

  await start();
  return { folder, faults, home, start, stop, close, pupil: (options) => open(home, options), coach: (options) => open(key, options) };
}

export function press(holder, name) {
  return holder.getByRole("button", { name, exact: true }).first().click();
}

export function follow(page, name) {
  return page.getByRole("link", { name }).first().click();
}

export function sees(holder, text) {
  return holder.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function submitDialog(page) {
  const dialog = await page.locator("dialog").last().elementHandle();
  await page.locator("dialog button.main").last().click();
  await dialog.waitForElementState("hidden");
}

export async function signIn(page, name, pin) {
  await page.fill("#name", name);
  await page.fill("#pin", pin);
  await page.press("#pin", "Enter");
  await page.locator("#who").getByText(name).waitFor();
}

export function sourceOf(page) {
  return page.$eval(".CodeMirror", (node) => node.CodeMirror.getValue());
}

/** The box is read-only until its draft has come. */
export async function write(page, source, language) {
  await page.waitForFunction(() => !document.querySelector(".CodeMirror").CodeMirror.getOption("readOnly"));
  await page.selectOption("#written-in", language);
  await page.$eval(".CodeMirror", (node, text) => node.CodeMirror.setValue(text), source);
}
