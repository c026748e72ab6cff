import { useKeys } from "./keys.ts";
import { Editor } from "./parts/editor.tsx";
import { KeyHelp } from "./parts/key-help.tsx";
import { Link } from "./parts/link.tsx";
import type { Route } from "./route.ts";
import { Doubts } from "./screens/doubts.tsx";
import { Finish } from "./screens/finish.tsx";
import { Similar } from "./screens/similar.tsx";
import { OneStudent } from "./screens/student.tsx";
import { SEARCH_FIELD, Students } from "./screens/students.tsx";
import type { ReviewSession } from "./session.ts";

const SCREENS = { doubts: Doubts, students: Students, student: OneStudent, similar: Similar, finish: Finish };

export function ReviewPage({ session }: { session: ReviewSession }) {
  const { overview, queue, view, dialog } = session;
  const tabs: { screen: Route["screen"]; label: string; count?: number }[] = [
    { screen: "doubts", label: "Doubts", count: queue.filter(({ isOpen }) => isOpen).length },
    { screen: "students", label: "Students", count: overview.students.length },
    { screen: "similar", label: "Similar", count: overview.pairs?.length },
    { screen: "finish", label: "Finish" },
  ];
  async function find(): Promise<void> {
    session.search = { text: "", filter: "All", at: 0 };
    await session.go({ screen: "students" });
    document.getElementById(SEARCH_FIELD)?.focus();
  }
  const showKeys = () => session.set({ dialog: "keys" });
  useKeys(session.keys, [
    ...tabs.map(({ screen }, at) => ({ keys: [String(at + 1)], run: () => session.go({ screen }) })),
    { keys: ["/"], run: find },
    { keys: ["?"], run: showKeys },
    { keys: ["u"], run: () => session.undo(), once: true },
  ]);

  const screen = view?.route.screen;
  const Screen = screen && SCREENS[screen];
  return (
    <>
      <header class="top">
        <b class="assignment">{overview.title}</b>
        <nav aria-label="Screens">
          {tabs.map((tab) => {
            const isCurrent = tab.screen === (screen === "student" ? "students" : screen);
            return (
              <Link key={tab.screen} session={session} to={{ screen: tab.screen }} isCurrent={isCurrent}>
                {tab.label} {tab.count !== undefined && <span class="count">{tab.count}</span>}
              </Link>
            );
          })}
        </nav>
        <span class="soft publishing">{publishing(session)}</span>
        <button type="button" class="quiet keyed" onClick={showKeys}>
          <kbd>?</kbd> Keys
        </button>
        <Alerts session={session} />
      </header>
      <main>{view && Screen && <Screen session={session} view={view} />}</main>
      {dialog === "keys" ? <KeyHelp session={session} /> : dialog && <Editor session={session} form={dialog} />}
    </>
  );
}

function publishing({ status, outage }: ReviewSession): string {
  if (outage || status?.problem) return "Files are behind";
  return status?.isPublished ? "Files are up to date" : "Writing files…";
}

function Alerts({ session }: { session: ReviewSession }) {
  const { outage, error, status, dialog, seenLoss } = session;
  const alerts = new Set([outage || status?.problem, dialog ? "" : error].filter(Boolean));
  return (
    <div class="alerts" role="alert">
      {[...alerts].map((alert) => (
        <p key={alert}>{alert}</p>
      ))}
      {status?.loss && status.loss !== seenLoss && (
        <p>
          {status.loss}{" "}
          <button type="button" onClick={() => session.set({ seenLoss: status.loss })}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}
