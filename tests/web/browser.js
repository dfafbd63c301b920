import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const FILE = resolve("build/qipan.html");
export const ADDRESS = pathToFileURL(FILE).href;

export function launch() {
  const found = execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"], { encoding: "utf8" });
  return chromium.launch({ executablePath: found.trim() });
}
