import { learnFrom } from "../../src/cli/model.ts";
import { scratch, writeFolder } from "./files.js";
import { marker } from "./marking.js";

/** The assignment of a folder with an assignment.yaml. */
export async function assignmentIn(folder) {
  return (await learnFrom(`${folder}/assignment.yaml`, async () => marker)).assignment;
}

/** `files` maps each path of an assignment's folder to its text. */
export const assignmentOf = (files) => assignmentIn(writeFolder(scratch(), files));

/** A program whose `main` is this code, with the keyboard as `in`. */
export function program(code, name = "Main") {
  return `import java.io.*; import java.util.*; public class ${name} { public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in); ${code} } }`;
}
