import { pagePath, type Result } from "../results/result.ts";
import { Criteria } from "./criteria.tsx";
import { outline } from "./outline.ts";
import { renderPage } from "./page.tsx";
import { CODE_STYLE } from "./style.ts";
import { type ListedFile, Listing } from "./views/listing.tsx";

/** The assistant's view of a student: their code with the lines at fault, and the hidden cases that they failed. */
export function codePage(result: Result, files: ListedFile[]): string {
  const { student, id, criteria, comments = [] } = result;
  const hidden = criteria.filter(({ hidden, verdict }) => hidden && verdict !== "pass");
  const places = outline(criteria)
    .flatMap(({ entries }) => entries)
    .flatMap(({ criterion, shown }) =>
      shown.flatMap(({ evidence }) => (evidence?.source ? { ...evidence.source, tag: criterion.id } : [])),
    );
  const body = (
    <>
      <header>
        <h1>{student}</h1>
        <p class="soft">
          {id} · <a href={`../${pagePath(result)}`}>their feedback</a> · This page is not for the student.
        </p>
      </header>
      <Criteria
        criteria={hidden.map((criterion) => ({ ...criterion, question: undefined }))}
        title="Hidden cases"
        isOverruled={!!result.wholeGrade}
      />
      {files.map(({ path, text }) => (
        <section key={path}>
          <h2>{path}</h2>
          <Listing
            text={text}
            marked={places.filter(({ file }) => file === path).map(({ line, tag }) => ({ from: line, to: line, tag }))}
            below={(line) =>
              comments
                .filter((comment) => comment.file === path && comment.line === line)
                .map((comment) => (
                  <p key={comment.text} class="decision lines">
                    {comment.text}
                  </p>
                ))
            }
          />
        </section>
      ))}
    </>
  );
  return renderPage({ title: `${student}: code`, style: CODE_STYLE, body });
}
