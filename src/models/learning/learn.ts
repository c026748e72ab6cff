// From the model's runs, all together, to what a right answer must convey in each. It runs nothing.
import { grouped } from "../../marking/reading/number-slots.ts";
import { DENIAL } from "../../marking/reading/words.ts";
import { type Conveyed, isRequired } from "../key.ts";
import type { Advice } from "../plan.ts";
import { advised, fileFacts } from "./advice.ts";
import { choiceLessons } from "./choices.ts";
import { drawingsIn } from "./drawings.ts";
import type { Lesson } from "./lesson.ts";
import { Lexicon } from "./lexicon.ts";
import type { Literals } from "./literals.ts";
import { asOne, type ModelRun, type Moment, momentsOf, turnOf, wordingAt } from "./moments.ts";
import { Cutter } from "./parts.ts";
import { roleOf } from "./required.ts";
import { sayingsIn } from "./sayings.ts";
import { type Slot, slotsIn } from "./slots.ts";
import { valueLessons } from "./values.ts";
import { verdictLessons } from "./verdicts.ts";

interface Learnt {
  lessons: Lesson[];
  /** The echo, which is required only where nothing else is, as in a greeting by name. */
  echoes: Lesson[];
  hasTurns: boolean;
}

export class Learner {
  readonly #cutter: Cutter;
  readonly #lexicon: Lexicon;
  readonly #learnt = new Map<ModelRun, Learnt>();

  constructor(
    runs: ModelRun[],
    private readonly literals: Literals,
    words: Advice["words"],
  ) {
    this.#cutter = new Cutter(literals);
    this.#lexicon = new Lexicon(words, this.#cutter.tokensOf);
    for (const [isStatements, some] of grouped(runs, (run) => run.isStatements)) {
      const byRun = some.map((run) => momentsOf(run, this.#cutter, literals.commands));
      const inTurns = this.#learn(byRun.flat(), some, true);
      // A quiz asks its question before anything is typed.
      const asked = inTurns.echoes.filter(({ moment }) => moment.given.length === 0);
      const { lessons, echoes, hasTurns } =
        isStatements || isDialogue([...inTurns.lessons, ...asked])
          ? inTurns
          : this.#learn(byRun.map(asOne), some, false);
      const [lessonsOf, echoesOf] = [lessons, echoes].map((all) => grouped(all, ({ moment }) => moment.run));
      for (const run of some)
        this.#learnt.set(run, { lessons: lessonsOf.get(run) ?? [], echoes: echoesOf.get(run) ?? [], hasTurns });
    }
  }

  /** The facts of each of a criterion's runs. */
  factsOf(runs: ModelRun[], advice: Advice): Conveyed[][] {
    const from = (source: "lessons" | "echoes") =>
      runs.map((run) => {
        const learnt = this.#learnt.get(run) as Learnt;
        return [...advised(learnt[source], advice, learnt.hasTurns), ...fileFacts(run, learnt[source], advice)];
      });
    const facts = from("lessons");
    return facts.flat().some(isRequired) ? facts : from("echoes").map((echoes, at) => [...facts[at], ...echoes]);
  }

  #learn(moments: Moment[], runs: ModelRun[], hasTurns: boolean): Learnt {
    const [literals, lexicon] = [this.literals, this.#lexicon];
    const slots = grouped(slotsIn(moments, verdictLessons(moments, lexicon, () => true).pieces, literals), (slot) =>
      roleOf(slot, runs, literals),
    );
    const answers = slots.get("answer") ?? [];
    const valueParts = new Set(
      [...answers, ...(slots.get("echo") ?? []), ...(slots.get("wording") ?? [])].flatMap(({ values }) =>
        [...values.values()].flat().map(({ part }) => part),
      ),
    );
    const verdicts = verdictLessons(moments, lexicon, (part) => !valueParts.has(part));
    const sayings = sayingsIn(
      moments,
      literals.pieces,
      lexicon,
      (part) => !valueParts.has(part) && !verdicts.pieces.has(part.piece),
    );
    const drawings = [...drawingsIn(moments, literals)].flatMap(([moment, blocks]) =>
      blocks.map((lines): Lesson => {
        const drawn = lines.map(({ raw }) => raw);
        return {
          moment,
          lines,
          fact: { kind: "drawing", called: "drawing", lines: drawn, expected: drawn.join("\n") },
        };
      }),
    );
    const lessons = [
      ...valueLessons(answers, moments, lexicon, hasTurns),
      ...this.#asides(answers),
      ...drawings,
      ...verdicts.lessons,
      ...choiceLessons(sayings, { moments, answers, lexicon, commands: literals.commands, isDialogue: hasTurns }),
    ];
    const echoes = valueLessons(slots.get("echo") ?? [], moments, lexicon, true);
    if (!runs[0].isStatements) return { lessons, echoes, hasTurns };
    const apart = lessons.map((lesson) =>
      /whether|choice/.test(lesson.fact.kind) ? lesson : boundAlone(lesson, moments),
    );
    return { lessons: [...apart, ...this.#loneSentences(moments, lessons)], echoes, hasTurns };
  }

  /** An entry of `words` that the model never says labels what a student may print besides, such as the savings. */
  #asides(answers: Slot[]): Lesson[] {
    const words = this.#lexicon.unusedBy(this.literals.pieces.map(({ text }) => text));
    const moments = new Set(
      answers.flatMap(({ kind, values }) => (kind === "number" && words.length > 0 ? [...values.keys()] : [])),
    );
    const fact: Conveyed = { kind: "aside", called: "besides", isPartial: true, values: [], words, expected: "" };
    return [...moments].map((moment) => ({ moment, fact, lines: moment.lines }));
  }

  /** A case of statements whose whole point is a sentence, such as a dog's "Woof", has no rival to be told from. */
  #loneSentences(moments: Moment[], lessons: Lesson[]): Lesson[] {
    const taught = new Set(lessons.flatMap(({ moment, fact }) => (isRequired(fact) ? moment : [])));
    const runs = new Set([...taught].map(({ run }) => run));
    return moments.flatMap((moment): Lesson[] => {
      const texts = wordingAt(moment);
      const isRefusal = texts.some((text) => this.#lexicon.isRefusal(text));
      const isMeant =
        isRefusal ||
        /\bprint/.test(moment.question) ||
        this.#lexicon.entriesIn(texts).length > 0 ||
        !runs.has(moment.run);
      if (taught.has(moment) || texts.length === 0 || !isMeant) return [];
      const said = moment.lines.map(({ text }) => text).join(" ");
      const words = isRefusal
        ? { words: [], ...this.#lexicon.refusalWords(texts, []) }
        : { words: this.#lexicon.wordsFor(texts, []), opposites: [] };
      const fact = {
        kind: "whether",
        isSo: !isRefusal && !DENIAL.test(said),
        ...words,
        expected: `"${said}"`,
      } as const;
      return [boundAlone({ moment, lines: moment.lines, fact }, moments)];
    });
  }
}

/** Each statement is code of its own, so what it prints says nothing about what another does. */
function boundAlone(lesson: Lesson, moments: Moment[]): Lesson {
  return { ...lesson, fact: { ...lesson.fact, called: `${lesson.fact.called} @${moments.indexOf(lesson.moment)}` } };
}

/** Whether the model answers more than once in a case, or before it reads. */
function isDialogue(lessons: Lesson[]): boolean {
  const due = grouped(
    lessons.filter(({ fact }) => isRequired(fact)),
    ({ moment }) => moment.run,
  );
  return [...due].some(([run, each]) => {
    const turns = new Set(each.map(({ moment }) => turnOf(moment)));
    return turns.size > 1 || (turns.has(0) && run.turns[1]?.typed !== undefined);
  });
}
