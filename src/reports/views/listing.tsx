import { type ComponentChildren, Fragment } from "preact";
import { type CodePiece, highlight } from "./highlight.ts";

export interface ListedFile {
  path: string;
  text: string;
}

/** Counted from 1, with both ends included. */
export interface Lines {
  from: number;
  to: number;
}

interface Props {
  text: string;
  /** Lines that stand out. A tag is shown beside the first of them. */
  marked?: (Lines & { tag?: string })[];
  /** Shows only these lines, with a gap for the rest. */
  only?: Lines[];
  /** What stands under a line, such as a comment on it. */
  below?(line: number): ComponentChildren;
  /** Makes each line's number a button. */
  onLine?(line: number): void;
}

/** Highlighted Java with line numbers. */
export function Listing({ text, marked = [], only, below, onLine }: Props) {
  const isShown = (line: number) => !only || only.some((lines) => holds(lines, line));
  return (
    <div class="listing">
      {highlight(text).map((pieces, at) => {
        const line = at + 1;
        if (!isShown(line)) return line === 1 || isShown(line - 1) ? <div key={line} class="gap" /> : null;
        const marks = marked.filter((lines) => holds(lines, line));
        const tags = marks.flatMap(({ from, tag }) => (from === line && tag ? tag : []));
        return (
          <Fragment key={line}>
            <div class={marks.length > 0 ? "line marked" : "line"} data-line={line}>
              {onLine && (
                <button type="button" tabIndex={-1} aria-label={`Line ${line}`} onClick={() => onLine(line)} />
              )}
              <code>{pieces.map(coloured)}</code>
              {tags.length > 0 && <span class="tag">{[...new Set(tags)].join(", ")}</span>}
            </div>
            {below?.(line)}
          </Fragment>
        );
      })}
    </div>
  );
}

export function around({ from, to }: Lines, margin: number): Lines {
  return { from: from - margin, to: to + margin };
}

function holds({ from, to }: Lines, line: number): boolean {
  return from <= line && line <= to;
}

function coloured({ text, kind }: CodePiece) {
  return kind ? <span class={`java-${kind}`}>{text}</span> : text;
}
