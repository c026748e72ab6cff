import { commentCriteria, defineAssignment, styleCriteria } from "../../marking/index.ts";
import { grocery } from "./grocery.ts";
import { letter } from "./letter.ts";
import { translate } from "./translate.ts";

export default defineAssignment({
  id: "comp248-2020-a2",
  title: "COMP 248 Assignment 2 (2020)",
  zipPrefix: "a2",
  questions: [letter, grocery, translate],
  criteria: [...commentCriteria(1), ...styleCriteria(1)],
});
