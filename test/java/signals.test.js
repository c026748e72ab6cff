import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { compiledHarness } from "../../src/java/harness.ts";
import { findJdk } from "../../src/java/jdk.ts";
import { COMMAND, HABITS } from "../support/command.js";
import { readFolder, scratch, writeFolder } from "../support/files.js";

const harness = await compiledHarness(findJdk());
const RIGHT = readFolder(join(HABITS, "tidy-banner-lists-colours"));

describe.runIf(process.platform === "linux")("nothing outlives the command", () => {
  /** Every JVM and sandbox of a run starts in the harness's folder, which lies in that run's own cache. */
  const processesUsing = (cache) =>
    readdirSync("/proc").filter((pid) => {
      try {
        return readlinkSync(`/proc/${pid}/cwd`).startsWith(cache);
      } catch {
        return false;
      }
    });

  test.each([
    ["Ctrl-C while the harness is built", "SIGINT", "building-", true],
    ["Ctrl-C while a program hangs", "SIGINT", "harness-", true],
    ["Ctrl-C with no sandbox", "SIGINT", "harness-", false],
    ["a kill", "SIGTERM", "harness-", true],
  ])("%s", async (_, signal, stage, hasBubblewrap) => {
    const [cache, temp, folder] = [scratch(), scratch(), writeFolder(scratch(), RIGHT)];
    const hang = "$& java.math.BigInteger.TEN.pow(40_000_000).toString();";
    writeFileSync(join(folder, "UnoCard.java"), RIGHT["UnoCard.java"].replace("keyboard.nextLine();", hang));
    // Building the harness takes seconds, so only the test of that does it.
    if (stage === "harness-") cpSync(harness, join(cache, "answerkey", basename(harness)), { recursive: true });
    const env = {
      PATH: hasBubblewrap ? process.env.PATH : "",
      JAVA_HOME: findJdk().home,
      XDG_CACHE_HOME: cache,
      TMPDIR: temp,
    };
    const child = spawn(process.execPath, [COMMAND, "check", folder, ...(hasBubblewrap ? [] : ["--no-sandbox"])], {
      env,
      detached: true,
      stdio: "ignore",
    });
    const kept = () => readdirSync(join(cache, "answerkey"));
    const patience = { timeout: 60_000, interval: 10 };
    await vi.waitFor(() => {
      expect(kept()).toEqual([expect.stringContaining(stage)]);
      expect(processesUsing(cache).length).toBeGreaterThan(stage === "building-" ? 0 : 1);
    }, patience);

    // A terminal signals the whole group, and `kill` the one process.
    process.kill(signal === "SIGINT" ? -child.pid : child.pid, signal);
    await once(child, "exit");
    await vi.waitFor(() => expect(processesUsing(cache)).toEqual([]), { ...patience, timeout: 5000 });
    expect([...kept().filter((name) => !name.startsWith("harness-")), ...readdirSync(temp)]).toEqual([]);
  });
});
