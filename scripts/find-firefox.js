import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["firefox-esr", "firefox"];
const ON_MACOS = "/Applications/Firefox.app/Contents/MacOS/firefox";

/** The second browser for the tests: the one that FIREFOX names, or else the first that is installed. */
export function findFirefox() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.FIREFOX ?? "", ...onPath, ON_MACOS].find((path) => existsSync(path));
}
