import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Inputs } from "../tab.ts";
import { CALCULATIONS, type CalculationName } from "./calculations.ts";

/** If a key comes before a calculation has ended, the calculation is slow. The next then waits for a pause in typing. */
const PAUSE_AFTER_OVERTAKING_MS = 200;

let scriptUrl: string | undefined;
let idleWorker: Worker | undefined;
const script = globalThis.document?.currentScript?.textContent ?? "";

/** Answers in a worker. While it is `busy`, the `result` is that of earlier inputs, or there is none yet. */
export function useWorker<Name extends CalculationName>(name: Name, inputs: Inputs) {
  const [done, setDone] = useState<{ inputs: Inputs; result: unknown }>();
  const unfinished = useRef(false);

  useLayoutEffect(() => {
    const finish = (result: unknown) => {
      unfinished.current = false;
      setDone({ inputs, result });
    };
    let abandon: (() => void) | undefined;
    const start = () => {
      abandon = startCalculation(name, inputs, finish);
    };
    const timer = setTimeout(start, unfinished.current ? PAUSE_AFTER_OVERTAKING_MS : 0);
    unfinished.current = true;
    return () => {
      clearTimeout(timer);
      abandon?.();
    };
  }, [name, inputs]);

  return { result: done?.result as ReturnType<(typeof CALCULATIONS)[Name]> | undefined, busy: done?.inputs !== inputs };
}

/** Gives a function that abandons the calculation. */
function startCalculation(name: CalculationName, inputs: Inputs, finish: (result: unknown) => void): () => void {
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
  worker.onerror = () => finish(CALCULATIONS[name](inputs));
  worker.postMessage({ name, inputs });

  return () => {
    worker.onmessage = null;
    worker.onerror = null;
    if (running) worker.terminate();
  };
}
