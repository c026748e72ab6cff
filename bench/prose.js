// Text to translate. Its words are made up from a language's syllables, so a vocabulary can be of any size.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

const VOCABULARY = 50_000;
const WORDS_IN_LINE = 12;

/** What a syllable starts with, its vowel and what it ends with. A "-" stands for nothing. */
const SYLLABLES = {
  English: ["- - b c d f h l m n p r s t w th st", "a a e e e i i o o u ea ou", "- - - - - d l n r s t ng"],
  French: ["- - b c ç d f j l m n p r s t v ch", "a e e e i o u é é è à ou ai", "- - - - - - l n r s t"],
  Russian: ["- б в г д ж з к л м н п р с т ч ст", "а а е е и о о у ы я ё", "- - - - - й л м н т ть"],
};

export const LANGUAGES = Object.keys(SYLLABLES);
export const EMOJI = "😀 🎉🎉 👍🏽 🇨🇦 👩‍💻 ❤️ wow😮 👨‍👩‍👧‍👦 1️⃣ cafe\u0301".split(" ");

function randomBelow() {
  const generator = mersenne(1);
  return (limit) => uniformInt(generator, 0, limit - 1);
}

/** `size` different words, the short ones first. One in five has a capital or punctuation. */
export function vocabulary(language, size = VOCABULARY) {
  const below = randomBelow();
  const parts = SYLLABLES[language].map((part) => part.replaceAll("-", "").split(" "));
  const syllable = () => parts.map((choices) => choices[below(choices.length)]).join("");
  const words = new Set();
  while (words.size < size) {
    const mostSyllables = Math.min(4, String(words.size).length);
    const word = Array.from({ length: 1 + below(mostSyllables) }, syllable).join("");
    words.add([word[0].toUpperCase() + word.slice(1), `${word}.`, `${word},`][below(15)] ?? word);
  }
  return [...words];
}

/**
 * Gives a function that draws a word as prose does, by Zipf's law: the tenth word is a tenth as common as the first.
 * With `evenly`, every word is as common as any other.
 */
export function drawFrom(words, { evenly = false } = {}) {
  const below = randomBelow();
  if (evenly) return () => words[below(words.length)];
  return () => words[Math.floor((words.length + 1) ** (below(2 ** 30) / 2 ** 30)) - 1];
}

/** Whole lines of words, about `bytes` long in UTF-8. */
export function prose(nextWord, bytes) {
  const lines = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(lines.at(-1))) {
    lines.push(`${Array.from({ length: WORDS_IN_LINE }, nextWord).join(" ")}\n`);
  }
  return lines.join("");
}

/** Gives a function whose every word is new: it counts upwards, with syllables for digits. */
export function neverRepeating() {
  const digits = [..."bcdfghlmnprstvwz"].flatMap((consonant) => [..."aeiou"].map((vowel) => consonant + vowel));
  const spell = (number) =>
    number === 0 ? "" : digits[number % digits.length] + spell(Math.floor(number / digits.length));
  let count = 0;
  return () => spell(++count);
}
