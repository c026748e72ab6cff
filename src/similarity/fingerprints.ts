import { WinnowFilter } from "@dodona/dolos-core";
import { nameOf, type Source } from "../java/source.ts";
import { tokensOf } from "./tokens.ts";

/** The hash of a run of tokens, and the lines that the run stands on. */
export type Fingerprint = [hash: number, from: number, to: number];

/** All that a comparison needs of a submission. It is plain JSON, so it can be stored. */
export type Fingerprints = { file: string; runs: Fingerprint[] }[];

/** About two or three statements. */
const RUN_LENGTH = 13;
/** At least one hash is kept from this many runs in a row. */
const WINDOW = 4;

export function fingerprintsOf(sources: Source[]): Fingerprints {
  return winnow(sources, WINDOW);
}

/** Every hash of provided code, with none left out: which ones a student's file keeps depends on the code around them. */
export function allHashesOf(sources: Source[]): Set<number> {
  return new Set(winnow(sources, 1).flatMap(({ runs }) => runs.map(([hash]) => hash)));
}

function winnow(sources: Source[], window: number): Fingerprints {
  const filter = new WinnowFilter(RUN_LENGTH, window);
  const ownMethods = new Set(sources.flatMap(({ tree }) => tree.all("method_declaration").map(nameOf)));
  return sources.map((source) => {
    const runs = tokensOf(source, ownMethods).flatMap((tokens) => {
      const kept = filter.fingerprints(tokens.map(({ text }) => text));
      return kept.map(({ hash, start, stop }): Fingerprint => [hash, tokens[start].line, tokens[stop].line]);
    });
    return { file: source.path, runs };
  });
}
