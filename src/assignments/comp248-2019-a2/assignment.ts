import { commentCriteria, defineAssignment, styleCriteria } from "../../marking/index.ts";
import { ubbi } from "./ubbi.ts";
import { uno } from "./uno.ts";

export default defineAssignment({
  id: "comp248-2019-a2",
  title: "COMP 248 Assignment 2 (2019)",
  zipPrefix: "a2",
  questions: [uno, ubbi],
  criteria: [...commentCriteria(0.5), ...styleCriteria(1)],
});
