// Which of the model's values a right answer must convey: those that change with the input, less the echo.
import { isEcho } from "./echo.ts";
import type { Literals } from "./literals.ts";
import type { ModelRun } from "./moments.ts";
import type { Slot, SlotValue } from "./slots.ts";

export type Role = "answer" | "echo" | "wording" | "choice";

export function roleOf(slot: Slot, runs: ModelRun[], literals: Literals): Role {
  if (slot.kind === "term") return slot.values.size > 1 && isEcho(slot, literals) ? "echo" : "choice";
  const values = [...slot.values.values()].flat();
  const isReady = values.every(({ part }) => part.kind === "number" && part.isReady);
  const varies = new Set([...slot.values.values()].map((each) => each.map(({ part }) => part.text).join())).size > 1;
  const isMenu = values.some(
    ({ moment, line }) => moment.run.turns.length > 1 && moment.run.turns[0].printed.includes(line.raw),
  );
  if (isReady && (isMenu || !varies)) return "wording";
  if (isCounter(slot)) return "wording";
  // The numbers of a quiz's question are required, like an echo, where a criterion has nothing else.
  if (values.some(({ part, line }) => part.start >= line.promptAt)) return varies && !isReady ? "echo" : "wording";
  if (values[0].moment.run.isStatements) return "answer";
  if (!isReady && isEcho(slot, literals)) return "echo";
  return varies || isComputed(values, runs, literals) ? "answer" : "wording";
}

/** The 1, 2, 3 of "Roll 1: 6" only number the lines. */
function isCounter({ values }: Slot): boolean {
  const counted = new Map<ModelRun, number>();
  const all = [...values.values()].flat();
  const first = all[0].part.kind === "number" ? all[0].part.value : undefined;
  const counts = ({ part, line, moment }: SlotValue, at: number) => {
    const count = counted.get(moment.run) ?? 0;
    // A list that is printed again counts from its start again.
    const isAgain = part.kind === "number" && part.value === first && all[at - 1]?.moment !== moment;
    counted.set(moment.run, isAgain ? 1 : count + 1);
    const isFollowed = line.parts.some(
      (other) => other.start > part.start && (other.kind !== "wording" || other.piece.branch),
    );
    return part.kind === "number" && isFollowed && (isAgain || part.value === (first ?? 0) + count);
  };
  return (
    (first === 0 || first === 1) &&
    all.every(counts) &&
    all.some(({ part }) => part.kind === "number" && part.value > 1)
  );
}

/** For a value that never changes: whether that is for lack of other cases, or because it is part of a banner. */
function isComputed(values: SlotValue[], runs: ModelRun[], { constants, numbers }: Literals): boolean {
  const isAmong = (written: number[]) =>
    values.every(({ part }) => part.kind === "number" && written.includes(part.value));
  const moments = new Set(values.map(({ moment }) => moment));
  const isInEveryCase = runs.length > 1 && new Set([...moments].map(({ run }) => run)).size === runs.length;
  const isOpening = [...moments].some(({ turn, run }) => turn === 0 && run.turns[1]?.typed !== undefined);
  if (isInEveryCase) return runs[0].data !== "" && !isOpening && !isAmong(numbers);
  return !isAmong(moments.size > 1 || isOpening ? numbers : constants);
}
