import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/find-chromium.js";

export const PAGE_URL = pathToFileURL("dist/assets/answerkey.html").href;

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium was found. Install it, or name it in CHROMIUM.");
  return chromium.launch({ executablePath });
}
