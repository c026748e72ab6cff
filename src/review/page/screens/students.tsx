import { useLayoutEffect } from "preact/hooks";
import { count } from "../../../text.ts";
import type { Student } from "../../protocol.ts";
import { useKeys } from "../keys.ts";
import { ActionBar } from "../parts/actions.tsx";
import { Link } from "../parts/link.tsx";
import { Name } from "../parts/name.tsx";
import type { ReviewSession } from "../session.ts";

export const SEARCH_FIELD = "search";
const ROWS_A_PAGE = 100;

const changesOf = ({ decisions }: Student) => decisions.filter(([, { points, comment }]) => points !== null || comment);

export const FILTERS: Record<string, (student: Student) => boolean> = {
  All: () => true,
  "In doubt": ({ status }) => status === "review",
  Late: ({ late }) => late,
  "Not marked": ({ status }) => status === "not marked",
  "With decisions": (student) => changesOf(student).length > 0,
};

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Any order of the words will do, with or without accents. Whole words come first, so "Li" finds Li before Lima. */
function matching({ overview, search }: ReviewSession): Student[] {
  const students = overview.students.filter(FILTERS[search.filter]);
  const words = plain(search.text)
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.length === 0) return students;
  const found = students.filter(({ name, id, members = [] }) => {
    const known = plain([name, id, ...members].join(" "));
    return words.every((word) => known.includes(word));
  });
  const isExact = ({ name }: Student) =>
    words.every((word) =>
      plain(name)
        .split(/[\s,]+/)
        .includes(word),
    );
  return [...found.filter(isExact), ...found.filter((student) => !isExact(student))];
}

export function Students({ session }: { session: ReviewSession }) {
  const { search, overview } = session;
  const students = matching(session);
  const within = (at: number) => Math.max(Math.min(at, students.length - 1), 0);
  const at = within(search.at);
  const first = at - (at % ROWS_A_PAGE);
  const change = (changes: Partial<ReviewSession["search"]>) =>
    session.set({ search: { ...search, at: 0, ...changes } });
  const bindings = [
    { keys: ["ArrowDown", "j"], run: () => change({ at: within(at + 1) }) },
    { keys: ["ArrowUp", "k"], run: () => change({ at: within(at - 1) }) },
    { keys: ["Enter"], run: () => students[at] && session.go({ screen: "student", id: students[at].id }) },
  ];
  useKeys(session.keys, bindings);
  function onKeyInField(event: KeyboardEvent): void {
    const binding = bindings.find(({ keys }) => keys[0] === event.key);
    if (event.key === "Escape") (event.currentTarget as HTMLElement).blur();
    else if (binding) session.keys.run(binding.run);
    else return;
    event.preventDefault();
  }
  useLayoutEffect(() => {
    document.querySelector("tr[data-cursor]")?.scrollIntoView({ block: "nearest" });
  }, [at]);

  return (
    <>
      <section class="card narrow">
        <h1>Students</h1>
        <div class="finder">
          <input
            id={SEARCH_FIELD}
            type="search"
            aria-label="Find a student"
            placeholder="Find by name or id"
            autocomplete="off"
            value={search.text}
            onInput={({ currentTarget }) => change({ text: currentTarget.value })}
            onKeyDown={onKeyInField}
          />
          <select
            aria-label="Show"
            value={search.filter}
            onChange={(event) => change({ filter: event.currentTarget.value })}
          >
            {Object.keys(FILTERS).map((filter) => (
              <option key={filter}>{filter}</option>
            ))}
          </select>
        </div>
        {students.length > 0 && (
          <table class="students">
            <thead>
              <tr>
                <th>Student</th>
                <th class="number">Decisions</th>
                <th class="number">Grade{overview.max !== null && ` of ${overview.max}`}</th>
              </tr>
            </thead>
            <tbody>
              {students.slice(first, first + ROWS_A_PAGE).map((student, row) => (
                <tr key={student.id} data-cursor={first + row === at ? "" : undefined}>
                  <td>
                    <Link session={session} to={{ screen: "student", id: student.id }}>
                      <Name student={student} />
                    </Link>
                  </td>
                  <td class="number soft">{changesOf(student).length || ""}</td>
                  <td class="number">
                    <Grade student={student} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <div class="actions pages">
          <p class="soft" role="status">
            {students.length > ROWS_A_PAGE && `${first + 1} to ${Math.min(first + ROWS_A_PAGE, students.length)} of `}
            {count(students.length, "student")}
          </p>
          {first > 0 && (
            <button type="button" onClick={() => change({ at: first - ROWS_A_PAGE })}>
              Earlier
            </button>
          )}
          {first + ROWS_A_PAGE < students.length && (
            <button type="button" onClick={() => change({ at: first + ROWS_A_PAGE })}>
              More
            </button>
          )}
        </div>
      </section>
      <ActionBar session={session} />
    </>
  );
}

export function Grade({ student: { grade, status } }: { student: Student }) {
  if (grade !== null) return <>{grade}</>;
  return status === "review" ? <span class="review">in doubt</span> : <span class="fail">not marked</span>;
}
