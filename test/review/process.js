import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { COMMAND } from "../support/command.js";

/** Starts `answerkey review` where it could find no Java, and resolves once it has printed its address. */
export async function spawnReview(folder) {
  const env = { ...process.env, PATH: "", JAVA_HOME: undefined };
  const child = spawn(process.execPath, [COMMAND, "review", folder, "--no-open"], { env });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const ended = once(child, "close").then(([status]) => ({ status, output }));
  const [address] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    ended.then(() => Promise.reject(new Error(output))),
  ]);
  function stop(signal = "SIGINT") {
    child.kill(signal);
    return ended;
  }
  return { address, stop };
}
