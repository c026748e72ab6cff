import { withCommas } from "../../programs/text.ts";

const DRAWN_AT_START = 30;
const DRAWN_AT_END = 6;

/** What became of an element, in a word or two. */
export interface Tag {
  text: string;
  look: "picked" | "dropped";
}

export interface Row {
  label: string;
  nums: number[];
  tagAt(at: number): Tag | undefined;
}

export function ArrayRow({ label, nums, tagAt }: Row) {
  const hidden = Math.max(0, nums.length - DRAWN_AT_START - DRAWN_AT_END);
  const cells = (from: number, to?: number) =>
    nums.slice(from, to).map((num, step) => <Cell key={step} num={num} at={from + step} tag={tagAt(from + step)} />);
  return (
    <div>
      <h2 class="caption">{label}</h2>
      <ol class="cells" aria-label={label}>
        {nums.length === 0 && <li class="gap">empty</li>}
        {cells(0, DRAWN_AT_START)}
        {hidden > 0 && <li class="gap">{withCommas(hidden)} more</li>}
        {cells(DRAWN_AT_START + hidden)}
      </ol>
    </div>
  );
}

function Cell({ num, at, tag }: { num: number; at: number; tag: Tag | undefined }) {
  return (
    <li class={tag?.look}>
      <small>
        <span class="spoken">index </span>
        {at}
      </small>{" "}
      <b>{num}</b> <small class="tag">{tag?.text}</small>
    </li>
  );
}
