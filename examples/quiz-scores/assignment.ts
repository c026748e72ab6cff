import {
  answers,
  consoleQuestion,
  createRandom,
  defineAssignment,
  type Fact,
  methodQuestion,
  number,
  oneOf,
  returns,
  uses,
  withoutOne,
} from "answerkey/marking";

// The exercise: read quiz scores until -1, then give the average, the highest and the standing.
// The standing comes from a method of its own, standingFor(double average).
const STANDINGS = ["distinction", "satisfactory", "probation"];
const standingFor = (average: number) => STANDINGS[average >= 80 ? 0 : average >= 50 ? 1 : 2];
const averageOf = (scores: number[]) => scores.reduce((sum, score) => sum + score) / scores.length;

const random = createRandom(1);
const CLASSES = [
  [70],
  [1, 2],
  [90, 85, 99],
  ...[3, 5, 8].map((size) => Array.from({ length: size }, () => random.between(0, 100))),
];

function gives(id: string, title: string, hint: string, expect: (scores: number[]) => Fact, needs?: string[]) {
  const simpler = (scores: number[]) => withoutOne(scores).filter((fewer) => fewer.length > 0);
  return {
    id: `scores.${id}`,
    title,
    points: 1,
    checks: [answers({ label: title, hint, inputs: CLASSES, simpler, expect, needs })],
  };
}

const standing = methodQuestion({
  id: "standing",
  name: "standingFor",
  criteria: [
    {
      id: "standing.bands",
      title: "standingFor",
      points: 1,
      checks: [
        returns<[number]>({
          label: "It returns the standing of each band",
          hint: "80 and up is distinction, 50 and up satisfactory, and the rest probation.",
          inputs: [[0], [49.9], [50], [79.9], [80], [100]],
          reference: standingFor,
        }),
      ],
    },
  ],
});

const scores = consoleQuestion<number[]>({
  id: "scores",
  title: "Quiz scores",
  samples: [
    [90, 85, 99],
    [31, 10, 20],
  ],
  type: (typed) => [...typed, -1].map(String),
  criteria: [
    { id: "scores.loop", title: "Reads in a loop", points: 1, readsSource: true, checks: [uses("while")] },
    gives("average", "The average", "Divide as doubles, and leave out the -1.", (typed) =>
      number(averageOf(typed), { within: 0.05 }),
    ),
    gives("highest", "The highest score", "Keep the largest so far.", (typed) => number(Math.max(...typed))),
    gives(
      "standing",
      "The standing",
      "Print standingFor(average).",
      (typed) => oneOf(standingFor(averageOf(typed)), STANDINGS),
      ["standing.bands", "scores.average"],
    ),
  ],
});

export default defineAssignment({ id: "quiz-scores", title: "Quiz scores", questions: [standing, scores] });
