import { codePath, isMarked, pagePath, type Result, statusOf } from "../results/result.ts";

export const SORT_SCRIPT = `
const table = document.getElementById("students");
const headers = [...table.tHead.rows[0].cells];
const { compare } = new Intl.Collator(undefined, { numeric: true });
headers.forEach((header, column) => header.addEventListener("click", () => {
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  for (const other of headers) other.ariaSort = null;
  header.ariaSort = sign > 0 ? "ascending" : "descending";
  const order = (one, other) =>
    one.dataset.points ? one.dataset.points - other.dataset.points : compare(one.textContent, other.textContent);
  const rows = [...table.tBodies[0].rows].sort((one, other) => sign * order(one.cells[column], other.cells[column]));
  table.tBodies[0].replaceChildren(...rows);
}));
`;

const STATUS_COLOURS = { graded: "soft", review: "review", "not marked": "fail" };

export function StudentTable({ results }: { results: Result[] }) {
  return (
    <section>
      <h2>Students</h2>
      <div class="scroll">
        <table id="students">
          <thead>
            <tr>
              {["Student", "Id", "Points", "Status", "Faults"].map((title, column) => (
                <th
                  key={title}
                  scope="col"
                  class={title === "Points" ? "number" : undefined}
                  aria-sort={column === 0 ? "ascending" : undefined}
                >
                  <button type="button">{title}</button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {results.map((result) => (
              <Row key={result.id} result={result} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Row({ result }: { result: Result }) {
  const status = statusOf(result);
  const failed = result.criteria.filter(({ verdict }) => verdict === "fail").map(({ id }) => id);
  return (
    <tr>
      <th scope="row">
        <a href={pagePath(result)}>{result.student}</a>{" "}
        {isMarked(result) && (
          <a class="key" href={codePath(result)}>
            code
          </a>
        )}
      </th>
      <td class="soft">{result.id}</td>
      <td class="number" data-points={result.points ?? -1}>
        {result.points ?? "–"}
      </td>
      <td class={STATUS_COLOURS[status]}>
        {status}
        {result.late && ", late"}
      </td>
      <td>{isMarked(result) ? <code>{failed.join(", ")}</code> : result.problem}</td>
    </tr>
  );
}
