import type { Gradebook } from "../lms/gradebook.ts";
import { moodle } from "../lms/moodle.ts";
import { similarPairs } from "../similarity/pairs.ts";
import { excerpt } from "../text.ts";
import { Edition } from "./edition.ts";
import { enrol } from "./enrol.ts";
import type { SortedDownload } from "./hand-ins.ts";
import { type MarkingPlan, markAll } from "./mark-all.ts";
import { type GradebookCopy, type MarkedClass, storeClass } from "./marked-class.ts";
import { handInNotices, twiceNotices } from "./notices.ts";
import { FILES } from "./out-folder.ts";
import { type Published, publish } from "./publish.ts";
import { gradebookFileFor } from "./uploads.ts";

export interface ClassPlan extends MarkingPlan {
  passReviews: boolean;
  gradebook?: { read: Gradebook; copy: Omit<GradebookCopy, "owners"> };
}

/** The whole way from a sorted download to the files in the output folder. `reused` counts those not marked again. */
export async function markClass(
  { handIns, strays }: SortedDownload,
  plan: ClassPlan,
): Promise<Published & { reused: number }> {
  const { out, gradebook, passReviews } = plan;
  refuseIfTaken(plan);
  return out.locked(async () => {
    const { results, fingerprints, reused } = await markAll(handIns, plan);
    const enrolled = gradebook && enrol(handIns, results, gradebook.read);
    const marked: MarkedClass = {
      results: enrolled?.results ?? results,
      warnings: strays.map((name) => `${excerpt(name, 200)} is no student's, and was left out.`),
      notices: [
        ...(enrolled?.notices ?? twiceNotices(handIns)),
        ...handInNotices(handIns, enrolled?.results ?? results),
      ],
      passReviews,
      pairs: similarPairs(fingerprints, plan.assignment.provided?.sources ?? []),
      gradebook: enrolled && { ...gradebook.copy, owners: enrolled.owners },
    };
    storeClass(out, marked);
    return { ...(await publish(out, marked, { everyPage: true })), reused };
  });
}

/** Stops at once if a file of the user's is in the way, and not after the whole class has been marked. */
function refuseIfTaken({ out, gradebook }: ClassPlan): void {
  const names = [FILES.index, FILES.results, FILES.marks, FILES.similarity];
  if (gradebook) names.push(gradebookFileFor(gradebook.copy.name));
  if (gradebook?.read.lms === moodle) names.push(FILES.feedback);
  const edition = new Edition(out);
  for (const name of names) edition.refuseIfTaken(name);
}
