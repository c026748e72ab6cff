// The tests need a JDK, a browser and, on Linux, bubblewrap and `script`. They skip nothing.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findChromium } from "./find-chromium.js";
import { findFirefox } from "./find-firefox.js";

const runs = (command, flag = "--version") => spawnSync(command, [flag], { stdio: "ignore" }).status === 0;
const onLinux = process.platform === "linux";
const javac = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "javac") : "javac";

const TOOLS = [
  { name: "a JDK, 17 or later", apt: "default-jdk-headless", isThere: () => runs(javac) },
  { name: "bubblewrap", apt: "bubblewrap", isThere: () => !onLinux || runs("bwrap") },
  { name: "script", apt: "bsdutils", isThere: () => !onLinux || runs("script") },
  { name: "Chromium", apt: "chromium", isThere: () => findChromium() !== undefined },
  { name: "Firefox", apt: "firefox-esr", isThere: () => findFirefox() !== undefined },
];
const missing = () => TOOLS.filter((tool) => !tool.isThere());

const packages = missing().map((tool) => tool.apt);
if (packages.length > 0 && runs("apt-get")) {
  console.error(`The tests need ${packages.join(", ")}. Installing with apt-get.`);
  const asRoot = process.getuid() === 0 ? [] : ["sudo"];
  for (const args of [["update"], ["install", "-y", "--no-install-recommends", ...packages]]) {
    const [command, ...rest] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
    spawnSync(command, rest, { stdio: "inherit" });
  }
}

const stillMissing = packages.length > 0 ? missing() : [];
if (stillMissing.length > 0) {
  console.error(`Install these, then run the tests again: ${stillMissing.map((tool) => tool.name).join("; ")}.`);
  process.exit(1);
}
