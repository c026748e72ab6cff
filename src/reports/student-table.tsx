import { codePath, isMarked, pagePath, type Result, statusOf } from "../results/result.ts";
import { lateness, remarksOn } from "./remarks.ts";
import { faultsOf } from "./statistics.ts";

const STATUS_COLOURS = { graded: "soft", review: "review", "not marked": "fail" };

/** `TABLE_SCRIPT` brings it to life. */
export function StudentTable({ results, names }: { results: Result[]; names: Map<string, string> }) {
  const states = [...new Set([...Object.keys(STATUS_COLOURS), ...results.flatMap(remarksOn)])];
  const criteria = results.find(isMarked)?.criteria.map(({ id }) => id) ?? [];
  return (
    <section id="students" tabIndex={-1}>
      <h2 class="spread">
        Students <output class="key" />
      </h2>
      <div class="filters">
        <label>
          Name or id <input type="search" name="find" autocomplete="off" />
        </label>
        <Choice label="Status" name="status" values={states} />
        <Choice label="Fault" name="fault" values={criteria} />
      </div>
      <table>
        <thead>
          <tr>
            {["Student", "Id", "Points", "Status", "Faults"].map((title) => (
              <th key={title} scope="col" class={title === "Points" ? "number" : undefined}>
                <button type="button">{title}</button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results.map((result) => (
            <Row key={result.id} result={result} name={names.get(result.id)} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Choice({ label, name, values }: { label: string; name: string; values: string[] }) {
  return (
    <label>
      {label}{" "}
      <select name={name} autocomplete="off">
        <option value="">any</option>
        {values.map((value) => (
          <option key={value}>{value}</option>
        ))}
      </select>
    </label>
  );
}

function Row({ result, name }: { result: Result; name?: string }) {
  const status = statusOf(result);
  const states = [status, ...remarksOn(result)];
  const who = [result.student, result.id, ...(result.members ?? [])];
  const faults = faultsOf(result).map(({ id }) => id);
  return (
    <tr data-who={who.join(" ")} data-states={states.join()} data-faults={JSON.stringify(faults)}>
      <th scope="row">
        <a href={pagePath(result)}>{name}</a>{" "}
        {isMarked(result) && (
          <a class="key" href={codePath(result)}>
            code
          </a>
        )}
        {result.members && <p class="key">{result.members.join(", ")}</p>}
      </th>
      <td class="soft">{result.id}</td>
      <td class="number" data-points={result.points ?? -1}>
        {result.points ?? "–"}
      </td>
      <td class={STATUS_COLOURS[status]}>
        {states.map((state) => (state === "late" ? lateness(result) : state)).join(", ")}
      </td>
      <td>{isMarked(result) ? faults.length > 0 && <code>{faults.join(", ")}</code> : result.problem}</td>
    </tr>
  );
}
