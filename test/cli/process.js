// Runs the built command as a real process.
import { spawn, spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { COMMAND } from "../support/command.js";

const ENV = { PATH: process.env.PATH, TERM: "xterm-256color" };

/** Makes `answerkey` a command of the shell. */
const inShell = (line) => `answerkey() { '${process.execPath}' '${COMMAND}' "$@"; }; ${line}`;

function finished(command, args, options) {
  const all = { env: ENV, encoding: "utf8", maxBuffer: 1e8, timeout: 100_000, ...options };
  const { stdout, stderr, status } = spawnSync(command, args, all);
  return { stdout, stderr, status };
}

/** On pipes. A `call` that is a string is cut at its spaces. */
export function answerkey(call, input = "", env = {}) {
  const args = typeof call === "string" ? call.split(" ") : call;
  return finished(process.execPath, [COMMAND, ...args], { input, env: { ...ENV, ...env } });
}

export const shell = (line) =>
  finished("bash", ["--norc", "-c", inShell(line)], { env: { ...ENV, SHELL: "/bin/bash" } });

/** The line editor opens an empty line with a space, and then moves back over it. */
const asSeen = (raw) => stripVTControlCharacters(raw.replaceAll("\n \x1b[1G", "\n")).replaceAll("\r", "");

/** On a terminal. Each step waits for some text to appear, and then types some keys. */
export function onTerminal(call, steps = [], env = {}) {
  const line = `exec '${process.execPath}' '${COMMAND}' ${call}`;
  const child = spawn("script", ["-qec", line, "/dev/null"], { env: { ...ENV, ...env }, timeout: 100_000 });
  const waiting = [...steps];
  let raw = "";
  let seen = 0;
  child.stdout.setEncoding("utf8").on("data", (text) => {
    raw += text;
    while (waiting.length > 0 && raw.includes(waiting[0][0], seen)) {
      const [awaited, keys] = waiting.shift();
      seen = raw.indexOf(awaited, seen) + awaited.length;
      child.stdin.write(keys);
    }
  });
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (status) => resolve({ raw, screen: asSeen(raw), status }));
  });
}
