// The file that `answerkey` runs. Compiling the command would take longer than answering, so the build saves
// V8's compiled code, and this runs main.ts from that. Under any other Node, it is compiled as usual.
import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

const filename = `${__dirname}/main.cjs`;
const compiled = `${__dirname}/main-${process.version}-${process.platform}-${process.arch}.cache`;

const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
const main = new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext();
main(require, (path: string) => import(path));
