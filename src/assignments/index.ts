import comp248_2019 from "./comp248-2019-a2/assignment.ts";
import comp248_2020 from "./comp248-2020-a2/assignment.ts";
import cse110 from "./cse110-a7/assignment.ts";

export const BUILT_IN = [comp248_2019, comp248_2020, cse110];
