import { forStudents, totals } from "../marking/report.ts";
import { isMarked, type LineComment, type Marked, type Result, scaledGradeOf, statusOf } from "../results/result.ts";
import { count } from "../text.ts";
import { Criteria } from "./criteria.tsx";
import { renderPage } from "./page.tsx";
import { regrades } from "./remarks.ts";
import { STUDENT_STYLE } from "./style.ts";
import { around, type ListedFile, Listing } from "./views/listing.tsx";

const LINES_AROUND_A_COMMENT = 2;

/**
 * One student's feedback. It is sent to them, so it holds nothing of the class or of a hidden criterion's cases.
 * `files` are needed only to show the lines that a person commented on.
 */
export function studentPage(result: Result, files: ListedFile[] = []): string {
  const body = (
    <>
      <header class="spread">
        <div>
          <h1>{result.student}</h1>
          <p class="soft">{[result.title, result.members?.join(", ") ?? result.id].join(" · ")}</p>
        </div>
        <Grade result={result} />
      </header>
      <Regrades result={result} />
      {statusOf(result) === "review" && isMarked(result) && (
        <p class="card attention">
          This mark is not final: a person has yet to decide on {count(result.undecided, "more point")}.
        </p>
      )}
      {isMarked(result) ? (
        <Criteria criteria={forStudents(result).criteria} title="Criteria" isOverruled={!!result.wholeGrade} />
      ) : (
        <section class="attention">
          <h2>This submission could not be marked{result.wholeGrade && " automatically"}</h2>
          <p>{result.problem}</p>
        </section>
      )}
      <Comments comments={result.comments ?? []} files={files} />
      {isMarked(result) && <Notes result={result} />}
    </>
  );
  return renderPage({ title: `${result.student}: ${result.title}`, style: STUDENT_STYLE, body });
}

/** Leads with the figure that the student sees in the gradebook. */
function Grade({ result }: { result: Result }) {
  const { points, max, gradebookMax } = result;
  if (points === null) return <p class="figure">No grade</p>;
  const scaled = scaledGradeOf(result);
  if (!gradebookMax || !max || scaled === undefined) return <p class="figure">{max ? `${points} / ${max}` : points}</p>;
  return (
    <p>
      <span class="figure">
        {scaled} / {gradebookMax}
      </span>{" "}
      <span class="soft">
        {points} of {count(max, "point")}
      </span>
    </p>
  );
}

function Regrades({ result }: { result: Result }) {
  const sentences = regrades(result);
  if (sentences.length === 0) return null;
  return (
    <section>
      <h2>Your grade</h2>
      {!result.wholeGrade && <p>The criteria below give {count(totals(result.criteria).points, "point")}.</p>}
      {sentences.map((sentence) => (
        <p key={sentence} class="decision lines">
          {sentence}
        </p>
      ))}
    </section>
  );
}

function Comments({ comments, files }: { comments: LineComment[]; files: ListedFile[] }) {
  if (comments.length === 0) return null;
  return (
    <section>
      <h2>Comments on your code</h2>
      {comments.map(({ file, line, text }) => {
        const code = files.find(({ path }) => path === file)?.text;
        const lines = { from: line, to: line };
        return (
          <figure key={`${file} ${line} ${text}`} class="commented">
            <figcaption class="soft">
              {file}, line {line}
            </figcaption>
            {code && <Listing text={code} marked={[lines]} only={[around(lines, LINES_AROUND_A_COMMENT)]} />}
            <p class="decision lines">{text}</p>
          </figure>
        );
      })}
    </section>
  );
}

function Notes({ result }: { result: Marked }) {
  const remarks = [
    ...Object.entries(result.answeredBy).map(([question, file]) => `${file} was marked as the answer to ${question}.`),
    ...result.notes,
  ];
  if (remarks.length === 0) return null;
  return (
    <section>
      <h2>Notes, which cost nothing</h2>
      <ul>
        {remarks.map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
    </section>
  );
}
