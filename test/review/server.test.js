import { appendFileSync, cpSync, readdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { likenessOf } from "../../src/review/likeness.ts";
import { inQuestion } from "../../src/review/page/in-question.ts";
import { Publisher } from "../../src/review/publisher.ts";
import { serve } from "../../src/review/server.ts";
import { answerkey, inProject } from "../support/command.js";
import { scratch } from "../support/files.js";
import { marked } from "../support/results.js";
import { review, writeMarks } from "./class.js";

/** Unlike `fetch`, it sends the Host that it is given. */
function send(url, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const sent = request(url, { method, ...options }, async (response) => {
      const text = (await response.toArray()).join("");
      resolve({ status: response.statusCode, headers: response.headers, text });
    });
    sent.on("error", reject).end(body);
  });
}

function decide(
  address,
  { id = "moodle-2", subject = "uno.case", version = "v1-aaaa", points = 1 } = {},
  headers = {},
) {
  const edit = { id, version, subject, from: { points: null, comment: "" }, to: { points, comment: "" } };
  return send(`${address}decisions`, { body: JSON.stringify([edit]), headers });
}

test("lost decisions are told of even when the thread that writes the files finds the loss first", async () => {
  const { address, folder, read, stop, decided } = await review();
  const older = read("decisions.csv");
  await decide(address);
  await stop();
  writeFileSync(`${folder}/decisions.csv`, older);

  const losses = [];
  const publisher = new Publisher(inProject("dist/review-thread.js"), folder, (loss) => losses.push(loss));
  publisher.soon();
  await publisher.close();
  expect(losses).toEqual([expect.stringContaining("had lost 1 decision")]);
  expect([publisher.isUpToDate, decided()]).toEqual([true, ["moodle-2 uno.case 1"]]);
});

test("only the page itself is answered, and only a sound decision is written", async () => {
  const { address, decided } = await review();
  const { origin, port } = new URL(address);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
  const refused = await Promise.all([
    send(`${origin}/`),
    send(`${origin}/class`),
    send(`${origin}/${"0".repeat(32)}/class`),
    decide(`${origin}/`),
    send(`${address}class`, { headers: { Host: `marks.example:${port}` } }),
    decide(address, {}, { Host: `marks.example:${port}` }),
    decide(address, {}, { Origin: "https://marks.example" }),
    decide(address, {}, { Origin: "null" }),
  ]);
  expect(refused.map(({ status }) => status)).toEqual(Array(8).fill(403));
  expect(refused.map(({ text }) => text).join()).not.toContain("Ana");

  const unsound = [{ points: 2 }, { points: "1" }, { id: "moodle-9" }, { subject: "uno.x" }, { version: "v1-bbbb" }];
  const answers = await Promise.all(unsound.map((edit) => decide(address, edit)));
  expect(answers.map(({ status }) => status)).toEqual([409, 400, 409, 409, 409]);
  expect((await send(`${address}files/decisions.csv`)).status).toBe(404);
  expect(decided()).toEqual([]);

  const saved = await decide(address, {}, { Origin: origin });
  expect(saved.headers["content-security-policy"]).toContain("frame-ancestors 'none'");
  expect(decided()).toEqual(["moodle-2 uno.case 1"]);
});

test("the address that a browser is started with works once", async () => {
  const { address, ticket, close } = await serve(new Hono());
  onTestFinished(close);
  expect(await send(ticket)).toMatchObject({ status: 302, headers: { location: address } });
  expect((await send(ticket)).status).toBe(403);
});

test("two reviews of one folder lose none of each other's decisions, and Ctrl-C writes the files", async () => {
  const results = Array.from({ length: 20 }, (_, at) => marked(`S${at}`, `moodle-${at}`, { "uno.case": "review" }));
  const folder = await writeMarks(scratch(), results);
  const both = await Promise.all([review(folder), review(folder)]);
  await Promise.all(results.map(({ id }, at) => decide(both[at % 2].address, { id })));
  expect(await both[0].stop()).toMatchObject({ status: 0 });
  expect(both[0].grades()).toEqual(Array(20).fill("9.5"));
});

test("a mistake in decisions.csv holds back decisions and downloads until it is put right", async () => {
  const { address, folder, read } = await review();
  const sound = read("decisions.csv");
  appendFileSync(`${folder}/decisions.csv`, "Cy Ng,,uno.switch,7\r\n");
  const refusal = { status: 409, text: expect.stringMatching(/row 6: .*from 0 to 2/) };
  expect(await decide(address)).toMatchObject(refusal);
  expect(await send(`${address}files/marks.csv`)).toMatchObject(refusal);

  writeFileSync(`${folder}/decisions.csv`, `${sound}Cy Ng,,uno.switch,2\r\n`);
  expect((await send(`${address}files/marks.csv`)).text).toContain("moodle-4,10,");
});

test("a folder of format 1 opens with its code and every decision", async () => {
  const folder = scratch();
  cpSync(inProject("test/fixtures/format-1/marks"), folder, { recursive: true });
  const { address, stop, grades } = await review(folder);
  const get = async (path) => JSON.parse((await send(address + path)).text);
  const { students } = await get("class");
  const decided = students.flatMap(({ decisions }) => decisions);
  expect(decided).toHaveLength(3);
  expect((await get("work?id=moodle-104")).sources[0].text).toContain("public static void main");
  expect(await stop()).toMatchObject({ status: 0 });
  expect(grades()).toEqual(expect.arrayContaining(["20", "16.58"]));
});

test("a folder that mark did not write is named, and left empty", async () => {
  const folder = scratch();
  const ended = await answerkey(["review", folder, "--no-open"]);
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining("not a folder that answerkey mark wrote") });
  expect(readdirSync(folder)).toEqual([]);
});

test("doubts are equal by their output, or else only by their whole code", () => {
  const likeness = (evidence, version) =>
    likenessOf(marked("Ana", "moodle-1", { "uno.case": "review" }, { evidence }).criteria[0], version);
  const output = { input: "5r", printed: "Hmm" };
  expect(likeness(output, "v1-aaaa")).toBe(likeness(output, "v1-bbbb"));
  const run = (banner, heading) => ({
    ...output,
    terminal: [{ text: banner }, { text: "5r\n", isTyped: true }, { text: `${heading}\nHmm\n` }],
  });
  expect(likeness(run("Hi", "Colour"), "v1-aaaa")).toBe(likeness(run("Hello", "Colour"), "v1-bbbb"));
  expect(likeness(run("Hi", "Colour"), "v1-aaaa")).not.toBe(likeness(run("Hi", "Value"), "v1-aaaa"));
  expect(likeness(output, "v1-aaaa")).not.toBe(likeness({ ...output, printed: "Hm" }, "v1-aaaa"));
  const code = { problem: "Few comments.", source: { file: "A.java", line: 2, text: "void main() {" } };
  expect(likeness(code, "v1-aaaa")).not.toBe(likeness(code, "v1-bbbb"));
});

test("a criterion whose id does not name its question still opens the file that answers it", () => {
  const criteria = ["Sums", "Stars"].map((question, at) => ({ id: `part${at}`, question, checks: [] }));
  const result = { criteria, answeredBy: { q1: "Sums.java", q2: "Stars.java" } };
  expect(inQuestion({ result, sources: [] }, criteria[1]).file).toBe("Stars.java");
});

test("a question with no answer opens the file that the marker suspects", () => {
  const checks = [{ verdict: "review", evidence: { problem: "Look at Stars.java, which has no main method." } }];
  const criteria = [
    { id: "q1.sum", question: "Sums" },
    { id: "q2.rows", question: "Stars", checks },
  ];
  const sources = ["Sums.java", "Stars.java"].map((path) => ({ path, text: "" }));
  const result = { criteria, answeredBy: { q1: "Sums.java" } };
  expect(inQuestion({ result, sources }, criteria[1]).file).toBe("Stars.java");
});
