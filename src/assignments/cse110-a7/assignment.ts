import { defineAssignment } from "../../marking/index.ts";
import { drills } from "./arrays.ts";
import { cardList } from "./card-list.ts";
import { driver } from "./driver.ts";

export default defineAssignment({
  id: "cse110-a7",
  title: "CSE 110 Assignment 7",
  questions: [...drills, cardList, driver],
});
