import type { Fingerprints } from "./fingerprints.ts";

/** Lines of a file, counted from 1, with both ends included. */
export interface LineRange {
  file: string;
  from: number;
  to: number;
}

export interface Passage {
  one: LineRange;
  other: LineRange;
}

type Run = LineRange & { hash: number };

/** A passage goes on over an edit that spoils fewer runs than this. */
const LONGEST_GAP = 12;
/** A passage of fewer runs is an idiom, and is left out if there are longer ones. */
const FEWEST_RUNS = 3;

/** What two submissions share, longest first. `counts` tells which hashes are evidence. */
export function sharedPassages(one: Fingerprints, other: Fingerprints, counts: (hash: number) => boolean): Passage[] {
  const [mine, theirs] = [one, other].map((files) =>
    files.flatMap(({ file, runs }) => runs.map(([hash, from, to]): Run => ({ hash, file, from, to }))),
  );
  const places = new Map<number, number[]>(theirs.map(({ hash }) => [hash, []]));
  for (let at = theirs.length - 1; at >= 0; at--) places.get(theirs[at].hash)?.push(at);
  const taken = new Set<number>();
  const firstFree = (hash: number) => {
    const stack = places.get(hash) ?? [];
    while (taken.has(stack[stack.length - 1])) stack.pop();
    return stack.at(-1);
  };

  const found: (Passage & { runs: number })[] = [];
  let last = { mine: 0, theirs: 0 };
  for (const [at, run] of mine.entries()) {
    if (!counts(run.hash)) continue;
    const open = found.at(-1);
    const isNear = open?.one.file === run.file && at - last.mine <= LONGEST_GAP && run.from >= open.one.from;
    const next = isNear ? theirs.slice(last.theirs + 1, last.theirs + 1 + LONGEST_GAP) : [];
    const step = next.findIndex(
      ({ hash, file, from }, ahead) =>
        hash === run.hash &&
        file === open?.other.file &&
        from >= open.other.from &&
        !taken.has(last.theirs + 1 + ahead),
    );
    const match = step >= 0 ? last.theirs + 1 + step : firstFree(run.hash);
    if (match === undefined) continue;
    if (open && step >= 0) {
      open.one.to = Math.max(open.one.to, run.to);
      open.other.to = Math.max(open.other.to, theirs[match].to);
      open.runs++;
    } else {
      found.push({ one: placeOf(run), other: placeOf(theirs[match]), runs: 1 });
    }
    taken.add(match);
    last = { mine: at, theirs: match };
  }
  found.sort((a, b) => b.runs - a.runs);
  const fewest = Math.min(FEWEST_RUNS, found[0]?.runs ?? 0);
  return found.filter(({ runs }) => runs >= fewest).map(({ one, other }) => ({ one, other }));
}

function placeOf({ file, from, to }: Run): LineRange {
  return { file, from, to };
}
