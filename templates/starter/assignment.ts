import {
  answers,
  commentCriteria,
  consoleQuestion,
  defineAssignment,
  number,
  styleCriteria,
  takesInput,
  whether,
} from "answerkey/marking";

// The exercise: read a rectangle's width and height, then give its area and say whether it is a square.
type Rectangle = [width: number, height: number];

const RECTANGLES: Rectangle[] = [
  [3, 4],
  [7, 7],
  [1, 1],
  [2, 9],
  [12, 5],
  [30, 30],
];

const rectangle = consoleQuestion<Rectangle>({
  id: "rectangle",
  title: "Rectangle",
  // Their answers must differ: whatever a program prints for all of them is taken for prompts and banners.
  samples: [
    [3, 4],
    [7, 7],
  ],
  type: ([width, height]) => [`${width}`, `${height}`],
  criteria: [
    takesInput("rectangle.input", 1, RECTANGLES),
    {
      id: "rectangle.area",
      title: "The area",
      points: 2,
      checks: [
        answers({
          label: "It gives the area",
          hint: "The area is the width times the height.",
          inputs: RECTANGLES,
          blame: ["rectangle.input"],
          expect: ([width, height]) => number(width * height),
        }),
      ],
    },
    {
      id: "rectangle.square",
      title: "Square or not",
      points: 1,
      checks: [
        answers({
          label: "It says whether it is a square",
          hint: "A square's width equals its height.",
          inputs: RECTANGLES,
          blame: ["rectangle.input"],
          expect: ([width, height]) => whether(width === height, "square"),
        }),
      ],
    },
  ],
});

export default defineAssignment({
  id: "starter",
  title: "Rectangles",
  questions: [rectangle],
  criteria: [...commentCriteria(0.5), ...styleCriteria(0.5)],
});
