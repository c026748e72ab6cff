import { expect, test } from "vitest";
import { decodeJava } from "../../src/submissions/decode.ts";
import { openSubmission } from "../../src/submissions/submission.ts";
import { scratch, writeFolder, zipOf } from "../support/files.js";

const [A, B] = ["class A {}", "class B {}"];
const open = (files) => openSubmission([writeFolder(scratch(), files)]);
const paths = (files) => files.map(({ path }) => path);

test.each([
  ["a zip", { "q2.zip": await zipOf({ "B.java": B }) }],
  ["a zip in a zip", { "all.zip": await zipOf({ "q2.zip": await zipOf({ "B.java": B }) }) }],
  ["a jar", { "q2.jar": await zipOf({ "B.java": B, "B.class": "", "META-INF/MANIFEST.MF": "" }) }],
  ["a .java.txt", { "B.java.txt": B }],
  ["a zip that repeats the loose file", { "a2.zip": await zipOf({ "src/A.java": A, "B.java": B }) }],
])("work in %s beside a loose file is marked", async (_, files) => {
  const submission = await open({ "A.java": A, ...files });
  expect(paths(submission.files)).toEqual(["A.java", "B.java"]);
  expect(submission).toMatchObject({ unread: [], zipName: undefined });
});

test.each([
  ["q2.rar", "Rar!", /q2.rar is a .rar archive.*unpack it/],
  ["q2.zip", "PK", /q2.zip is corrupt/],
  ["q2.zip", await zipOf({ "B.java": " ".repeat(2e6) }), /more than 1 MB of Java/],
  ["q2.jar", await zipOf({ "B.class": "" }), /In q2.jar, B.class is compiled/],
  ["B.class", "", /B.class is compiled/],
  ["q2.docx", "", /q2.docx is a document/],
  ["q2.txt", B, /q2.txt seems to hold Java/],
  ["B", B, /B seems to hold Java/],
  ["B.java", Buffer.from(B, "utf16le"), /B.java is not plain text/],
  ["old.zip", await zipOf({ "A.java": "class A { int old; }" }), /another version of A.java/],
])("%s is named as unread, and the rest is marked", async (name, content, why) => {
  const { files, unread } = await open({ "A.java": A, [name]: content });
  expect(files.map(({ bytes }) => String(bytes))).toEqual([A]);
  expect(unread).toMatchObject([{ why: expect.stringMatching(why) }]);
});

test("what can hold no answer is not named", async () => {
  const files = { "A.java": A, "A.class": "", "A$1.class": "", "README.txt": "My class is at noon.", "run.png": "" };
  expect((await open(files)).unread).toEqual([]);
});

const TEXT = "// René – 2019\nclass Café { char c = 'é'; }\n";
const saved = TEXT.replaceAll("\n", "\r\n");
test.each([
  ["UTF-8", Buffer.from(saved)],
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${saved}`)],
  ["UTF-16", Buffer.from(`\ufeff${saved}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${saved}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(saved.replace("–", "\x96"), "latin1")],
])("a source in %s reads rightly", async (_, bytes) => {
  const { files, unread } = await open({ "A.java": bytes });
  expect({ text: decodeJava(files[0].bytes), unread }).toEqual({ text: TEXT, unread: [] });
});

test("code in another encoding is marked and named, but a comment in it is no matter", async () => {
  const shiftJis = "\x93\xfc\x97\xcd\x95\x5c";
  const { files, unread } = await open({
    "A.java": Buffer.from(`class A { String s = "${shiftJis}"; }`, "latin1"),
    "B.java": Buffer.from(`// ${shiftJis}\n${B}`, "latin1"),
  });
  expect(paths(files)).toEqual(["A.java", "B.java"]);
  expect(unread).toEqual([{ path: "A.java", why: expect.stringContaining("encoding") }]);
});
