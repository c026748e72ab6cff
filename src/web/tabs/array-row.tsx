import { withCommas } from "../../text.ts";
import type { DrawnArray, DrawnElement } from "../background/drill-rows.ts";

export function ArrayRow({ label, start, hidden, end }: DrawnArray) {
  return (
    <div>
      <h2 class="caption">{label}</h2>
      <ol class="cells">
        {start.length === 0 && <li class="gap">empty</li>}
        {start.map(drawElement)}
        {hidden > 0 && <li class="gap">{withCommas(hidden)} more</li>}
        {end.map(drawElement)}
      </ol>
    </div>
  );
}

function drawElement({ at, num, tag }: DrawnElement) {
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
