import { useLayoutEffect, useState } from "preact/hooks";
import { addressOf, readAddress } from "./address.ts";
import type { Inputs, Program } from "./program.ts";

/** Browsers punish a page that rewrites its address at every key. */
const PAUSE_IN_TYPING_MS = 300;

interface State {
  program: Program;
  /** Each program keeps its inputs while another is shown. */
  typed: Record<string, Inputs>;
}

function showing(program: Program, changes: Inputs, typed: State["typed"] = {}): State {
  const inputs = { ...program.samples[0].inputs, ...typed[program.id], ...changes };
  return { program, typed: { ...typed, [program.id]: inputs } };
}

function following(hash: string, typed?: State["typed"]): State {
  const { program, inputs } = readAddress(hash);
  return showing(program, inputs, typed);
}

/** The program on show and its inputs, kept in step with the address. */
export function useCase() {
  const [{ program, typed }, setState] = useState(() => following(location.hash));
  const [fitsAddress, setFitsAddress] = useState(true);
  const inputs = typed[program.id];

  useLayoutEffect(() => {
    const follow = ({ newURL }: HashChangeEvent) => setState((state) => following(new URL(newURL).hash, state.typed));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useLayoutEffect(() => {
    const save = () => {
      const address = addressOf(program, inputs);
      history.replaceState(null, "", address ?? `#${program.id}`);
      setFitsAddress(address !== undefined);
    };
    const timer = setTimeout(save, PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  }, [program, inputs]);

  const change = (changes: Inputs) => setState((state) => showing(program, changes, state.typed));
  return { program, inputs, change, fitsAddress };
}
