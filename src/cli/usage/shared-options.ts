import { Option } from "commander";

export const ASSIGNMENT_OPTION = [
  "--assignment <id>",
  "comp248-2019-a2, comp248-2020-a2, cse110-a7, or the path of an assignment",
] as const;
export const SANDBOX_OPTION = [
  "--no-sandbox",
  "run the Java code with your own rights, where no sandbox works",
] as const;
export const reviewOption = () =>
  new Option("--review <verdict>", "give every doubtful verdict the benefit of the doubt").choices(["pass"]);
