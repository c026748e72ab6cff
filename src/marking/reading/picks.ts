// The largest of three typed numbers repeats one of them, and a sorted list repeats them all. Neither is an echo.
import { grouped } from "./number-slots.ts";
import type { Line } from "./reply.ts";

export interface Heard {
  /** The one token of each typed line, or nothing for a longer line. */
  typed: (string | undefined)[];
  lines: Line[];
}

/** The signatures of the lines whose repeated numbers come from other typed lines from case to case. */
export function pickingSignatures(cases: Heard[]): Set<string> {
  const uses = cases.flatMap(({ typed, lines }) => {
    const repeating = lines.filter(({ echo }) => echo.length > 0 && echo.every(({ kind }) => kind === "number"));
    return [...grouped(repeating, ({ signature }) => signature)].map(([signature, alike]) => ({
      signature,
      typed,
      repeated: alike.flatMap(({ tokens, echo }) =>
        tokens.flatMap((token) => (echo.includes(token) ? token.text : [])),
      ),
    }));
  });
  const comparable = grouped(
    uses,
    ({ signature, typed, repeated }) => `${typed.length} ${repeated.length} ${signature}`,
  );
  const picking = [...comparable.values()].filter((alike) => {
    const [{ typed, repeated }] = alike;
    const hasOneSource = (at: number) =>
      typed.some((_, line) => alike.every((each) => each.typed[line] === each.repeated[at]));
    return !typed.includes(undefined) && !repeated.every((_, at) => hasOneSource(at));
  });
  return new Set(picking.map(([{ signature }]) => signature));
}
