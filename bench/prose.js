// Text to translate. The words come in random order, so that the processor cannot learn their pattern.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

const ENGLISH = `It was a quiet morning in the laboratory, and I had only one question left to answer before the
deadline. My program read each sentence, counted its vowels, and printed a beautiful translation of every word that
it could see. At 9 the teaching assistant came by with 42 printed pages, a blue pen and some coffee. She asked why NASA
would ever need such a thing. Nobody knew, but we agreed to speak about nothing else until the queue outside was gone!`;

const FRENCH = `C'était un matin très calme à l'université, et il ne me restait qu'une question à résoudre avant
l'échéance. Mon programme lisait chaque phrase, comptait ses voyelles et écrivait déjà une belle traduction de tous les
mots. À 9 heures, Élodie est arrivée avec du café, où ça sentait l'été, et nous a demandé pourquoi personne ne dormait.`;

const RUSSIAN = `Было тихое утро в лаборатории, и мне оставалось ответить только на один вопрос до конца срока. Моя
программа читала каждое предложение, считала гласные и печатала перевод всех слов. В 9 часов пришла Анна с кофе, а мы
всё ещё не знали, зачем это кому-то нужно. Я решил, что об этом лучше спросить у преподавателя завтра.`;

const EMOJI = `${ENGLISH} ${"😀 🎉🎉 👍🏽 🇨🇦 👩‍💻 ❤️ wow😮 👨‍👩‍👧‍👦 1️⃣ cafe\u0301 ".repeat(3)}`;

export const SAMPLES = { English: ENGLISH, French: FRENCH, Russian: RUSSIAN, "English with emoji": EMOJI };

/** `count` lines of twelve words of a sample. */
export function proseLines(sample, count) {
  const words = sample.trim().split(/\s+/);
  const generator = mersenne(1);
  const word = () => words[uniformInt(generator, 0, words.length - 1)];
  return Array.from({ length: count }, () => `${Array.from({ length: 12 }, word).join(" ")}\n`).join("");
}

/** Whole lines of a sample, as near to `megabytes` as they come. */
export function prose(sample, megabytes) {
  const block = Buffer.from(proseLines(sample, 20_000));
  const bytes = Buffer.alloc(megabytes * 1e6, block);
  return bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
}
