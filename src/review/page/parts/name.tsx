import { excerpt } from "../../../text.ts";
import type { Student } from "../../protocol.ts";

/** With the id, which tells two students of one name apart. */
export function Name({ student: { name, id, late, lateBy, draft } }: { student: Student }) {
  return (
    <>
      <span class="name">{excerpt(name, 120)}</span> <span class="id">{excerpt(id)}</span>{" "}
      {late && <span class="badge">{lateBy ? `${excerpt(lateBy)} late` : "late"}</span>}{" "}
      {draft && <span class="badge">draft</span>}
    </>
  );
}
