import { digest } from "../digest.ts";
import type { Setting } from "../marking/running/program.ts";
import { createRandom } from "../programs/random.ts";
import { fileName } from "../submissions/entry.ts";
import { quote } from "../text.ts";
import { badRangeIn, hasRange, withValuesDrawn } from "./ranges.ts";
import type { WrittenCase } from "./schema.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

/** One run of a program. */
export interface Case {
  lines: string[];
  args: string[];
  /** Each is the nth of so many outcomes, counted from 1. */
  draws: [nth: number, of: number][];
  seed: number;
  /** Java statements, to run in place of `main`. */
  run?: string;
  /** For each name in the working folder, the path of the assignment's file that it is a copy of. */
  files: Record<string, string>;
  writes: string[];
}

/**
 * The cases that one entry stands for, still without their files. `name` seeds what `times` draws,
 * so that no two entries draw alike, and none changes when another criterion does.
 */
export function casesOf(written: WrittenCase, name: string, yaml: YamlFile, at: KeyPath): Omit<Case, "files">[] {
  const { times, writes = [] } = written;
  const texts = {
    input: (written.input ?? []).flatMap((text) => text.replace(/\n$/, "").split("\n")),
    args: typeof written.args === "string" ? (written.args.match(/\S+/g) ?? []) : (written.args ?? []),
    random: written.random ?? [],
  };
  for (const [key, values] of Object.entries(texts)) {
    const bad = times && badRangeIn(values.join("\n"));
    if (bad)
      throw yaml.mistake([...at, key], `has ${quote(bad)}. A range goes from small to large, in 15 digits at most.`);
  }
  if (!times && texts.random.some(hasRange)) throw yaml.mistake([...at, "random"], 'has a range, which needs "times".');
  if (written.run && written.args)
    throw yaml.mistake([...at, "args"], 'is for main, which a case with "run" does not call.');
  const outside = writes.find((path) => !isInside(path));
  if (outside) throw yaml.mistake([...at, "writes"], `names ${quote(outside)}, which is outside the working folder.`);

  const seed = Number.parseInt(digest([name]).slice(0, 5), 16);
  const random = createRandom(seed);
  const drawn = (values: string[]) => (times ? values.map((value) => withValuesDrawn(value, random)) : values);
  return Array.from({ length: times ?? 1 }, (_, round) => ({
    lines: drawn(texts.input),
    args: drawn(texts.args),
    draws: drawn(texts.random).map((text) => {
      const [nth, of] = text.split("/").map(Number);
      if (nth >= 1 && nth <= of && of < 2 ** 31) return [nth, of];
      throw yaml.mistake(
        [...at, "random"],
        `has ${quote(text)}. Outcomes are counted from 1, so a die has 1/6 to 6/6.`,
      );
    }),
    seed: (written.seed ?? seed) + round,
    run: written.run?.join("\n"),
    writes,
  }));
}

export function isInside(path: string): boolean {
  return !/^([/\\]|[a-z]:)/i.test(path) && !path.split(/[/\\]/).includes("..");
}

/** All that a case says, to search for a file's name. */
export function textOf({ lines, args, run }: Omit<Case, "files">): string {
  return [...lines, ...args, run].join("\n");
}

/** The case as a student would repeat it. */
export function describe({ args, draws, run, files, lines }: Case, typed = lines): string {
  const renamed = Object.entries(files).filter(([name, path]) => fileName(name) !== fileName(path));
  return [
    ...(args.length > 0 ? [`arguments: ${args.map((arg) => (/^\S+$/.test(arg) ? arg : `"${arg}"`)).join(" ")}`] : []),
    ...(draws.length > 0 ? [`random draws: ${draws.map((draw) => draw.join(" of ")).join(", ")}`] : []),
    ...renamed.map(([name, path]) => `${name} is a copy of ${path}`),
    ...(run ? [run.trim()] : []),
    ...typed,
  ].join("\n");
}

/** The text of a case's data files. `data` has each file's bytes in base64. */
export function dataOf({ files }: Case, data: Record<string, string>): string {
  return [...new Set(Object.values(files))].map((path) => Buffer.from(data[path], "base64").toString()).join("\n");
}

export function settingOf(
  { args, draws, seed, files, writes, endsInput }: Case & { endsInput: boolean },
  data: Record<string, string>,
): Setting & { seed: number } {
  const copies = Object.fromEntries(Object.entries(files).map(([name, path]) => [name, data[path]]));
  return { args, draws, seed, files: copies, writes, endsInput };
}

/** The words of a case's input and data files, which are none of a program's own wording. */
export function givenWordsOf(given: Case, data: Record<string, string>): Set<string> {
  return new Set(
    [...given.lines, dataOf(given, data)]
      .join("\n")
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
}
