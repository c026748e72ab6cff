import type { Command } from "commander";
import { addAssistantTools } from "./usage/assistant.ts";
import { addInstructorTools } from "./usage/instructor.ts";
import { addReviewTool } from "./usage/review.ts";
import { addStudentTools } from "./usage/student.ts";
import { addWebTool } from "./usage/web.ts";

/** Declares the commands beyond the seven programs. Each loads its code from `tools/` only when it runs. */
export function addTools(program: Command): void {
  addStudentTools(program);
  addAssistantTools(program);
  addReviewTool(program);
  addInstructorTools(program);
  addWebTool(program);
}
