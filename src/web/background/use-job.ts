import { useLayoutEffect, useState } from "preact/hooks";
import type { Inputs } from "../program.ts";
import { JOBS, type JobName } from "./jobs.ts";

let scriptUrl: string | undefined;
let idleWorker: Worker | undefined;
const script = globalThis.document?.currentScript?.textContent ?? "";

/** Answers in a worker. While it is `busy`, the `result` is that of earlier inputs, or there is none yet. */
export function useJob<Name extends JobName>(name: Name, inputs: Inputs) {
  const [done, setDone] = useState<{ inputs: Inputs; result: unknown }>();
  useLayoutEffect(() => startJob(name, inputs, (result) => setDone({ inputs, result })), [name, inputs]);
  return { result: done?.result as ReturnType<(typeof JOBS)[Name]> | undefined, busy: done?.inputs !== inputs };
}

/** Gives the way to abandon the job. */
function startJob(name: JobName, inputs: Inputs, finish: (result: unknown) => void): () => void {
  scriptUrl ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = idleWorker ?? new Worker(scriptUrl);
  idleWorker = undefined;
  let running = true;

  worker.onmessage = ({ data }) => {
    running = false;
    idleWorker = worker;
    finish(data);
  };
  // The site that hosts the page may forbid workers.
  worker.onerror = () => finish(JOBS[name](inputs));
  worker.postMessage({ name, inputs });

  return () => {
    worker.onmessage = null;
    worker.onerror = null;
    if (running) worker.terminate();
  };
}
