import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Inputs } from "../program.ts";
import { JOBS, type JobName } from "./jobs.ts";

/** A job that a key overtakes is a slow one. Starting it again at every key would only starve the page. */
const PAUSE_AFTER_OVERTAKING_MS = 200;

let scriptUrl: string | undefined;
let idleWorker: Worker | undefined;
const script = globalThis.document?.currentScript?.textContent ?? "";

/** Answers in a worker. While it is `busy`, the `result` is that of earlier inputs, or there is none yet. */
export function useJob<Name extends JobName>(name: Name, inputs: Inputs) {
  const [done, setDone] = useState<{ inputs: Inputs; result: unknown }>();
  const unfinished = useRef(false);

  useLayoutEffect(() => {
    const finish = (result: unknown) => {
      unfinished.current = false;
      setDone({ inputs, result });
    };
    let abandon: (() => void) | undefined;
    const start = () => {
      abandon = startJob(name, inputs, finish);
    };
    const timer = setTimeout(start, unfinished.current ? PAUSE_AFTER_OVERTAKING_MS : 0);
    unfinished.current = true;
    return () => {
      clearTimeout(timer);
      abandon?.();
    };
  }, [name, inputs]);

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
