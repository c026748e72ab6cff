import { grouped } from "../../marking/reading/number-slots.ts";
import type { Literals } from "./literals.ts";
import type { ModelLine, Moment } from "./moments.ts";

export const isDrawn = ({ text }: ModelLine) => !/[\p{L}\d]/u.test(text);
const RULE = /^[-=_~]+$/;

/** The blocks of lines without a letter or a digit that the model built. A frame or a rule under a heading is none. */
export function drawingsIn(moments: Moment[], { pieces }: Literals): Map<Moment, ModelLine[][]> {
  const isReady = ({ text }: ModelLine) => text.length > 2 && pieces.some((piece) => piece.text === text);
  const blocks = moments.flatMap((moment) => blocksOf(moment.lines).map((lines) => ({ moment, lines })));
  const cases = new Set(moments.map(({ run }) => run)).size;
  const alike = grouped(blocks, ({ lines }) => lines.map(({ raw }) => raw).join("\n"));
  const built = [...alike.values()].flatMap((same) => {
    const [{ lines, moment }] = same;
    if (moment.run.isStatements) return same.filter(() => !lines.every(isReady));
    const isBanner = new Set(same.map((each) => each.moment.run)).size === cases && (cases > 1 || lines.length === 1);
    return isBanner || lines.every(isReady) || (lines.length === 1 && RULE.test(lines[0].text)) ? [] : same;
  });
  return new Map(
    [...grouped(built, ({ moment }) => moment)].map(([moment, each]) => [moment, each.map(({ lines }) => lines)]),
  );
}

function blocksOf(lines: ModelLine[]): ModelLine[][] {
  const blocks: ModelLine[][] = [[]];
  for (const line of lines) {
    if (isDrawn(line) && line.promptAt > 0) blocks[blocks.length - 1].push(line);
    else blocks.push([]);
  }
  return blocks.filter(({ length }) => length > 0);
}
