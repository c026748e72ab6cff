import { count, quote } from "../../text.ts";
import { requireWholeNumber } from "../numbers.ts";
import { type Rejected, reject } from "../rejection.ts";

export const CURRENT_YEAR = { name: "The year", min: 1000, max: 9999 };
const MAX_SENTENCE_LENGTH = 1000;
/** As Latin, Chinese, Japanese and Arabic keyboards type it. */
const COMMAS = [",", "，", "、", "،"];

export interface Stay {
  kind: "stay";
  name: string;
  city: string;
  country: string;
  /** The year of arrival. */
  year: number;
  /** From then to the current year. */
  years: number;
}

/** Reads `Name came to City, Country in Year.` The years count to `options.year`, or else to this year. */
export function parseSentence(text: string, options: { year?: number } = {}): Stay | Rejected {
  const now = options.year ?? new Date().getFullYear();
  requireWholeNumber(now, CURRENT_YEAR);
  const sentence = withoutQuotes(text.trim().replace(/\s\s+|[^\S ]/g, " "));
  if (sentence.length > MAX_SENTENCE_LENGTH) return reject("A sentence has 1,000 characters at most.");
  if (/[^ -~\xa0-\uffff]/.test(sentence)) return reject(`${quote(sentence)} holds a control character.`);

  const cameTo = /(?:^| )came to(?: |$)/i.exec(sentence);
  if (!cameTo) return lacks('"came to"');
  const name = sentence.slice(0, cameTo.index);
  const rest = sentence.slice(cameTo.index + cameTo[0].length);

  if (/ in \d+.* came to /i.test(rest)) return reject("This is more than one sentence. Put each on a line of its own.");

  const inYear = /(?:^|, ?| )in (\d+) ?[.!。！]*$/i.exec(rest);
  if (!inYear) return lacks('"in" and a year at its end');
  const place = rest.slice(0, inYear.index);

  // The last comma, because a city may have one of its own: "Washington, D.C., United States".
  const comma = Math.max(...COMMAS.map((each) => place.lastIndexOf(each)));
  if (comma < 0) return lacks("a comma between the city and the country");
  const city = place.slice(0, comma).trim();
  const country = place.slice(comma + 1).trim();

  for (const [part, words] of Object.entries({ name, city, country })) {
    if (!hasLetterOrDigit(words)) return lacks(`a ${part}`);
  }
  const year = Number(inYear[1]);
  if (inYear[1].length !== 4) return reject(`The year must have four digits, not ${quote(inYear[1])}.`);
  if (year > now) return reject(`The year ${year} is in the future: the years are counted to ${now}.`);
  return { kind: "stay", name, city, country, year, years: now - year };
}

export function restate({ name, city, country, years }: Stay): string {
  const fullStop = country.endsWith(".") ? "" : ".";
  return `${name} stays in ${city} for ${count(years, "year")}. ${city} is in ${country}${fullStop}`;
}

/** A pasted sentence may be in quotation marks, with its full stop inside them or after them. */
function withoutQuotes(sentence: string): string {
  return /^["'“‘„«]([^"]*)["'”’“»][.!]?$/.exec(sentence)?.[1].trim() ?? sentence;
}

function hasLetterOrDigit(words: string): boolean {
  // The second pattern, for every script, is slow to build, and the first nearly always spares it.
  return /[a-z\d]/i.test(words) || /[\p{L}\p{N}]/u.test(words);
}

function lacks(part: string): Rejected {
  return reject(`The sentence lacks ${part}. The format is: Name came to City, Country in Year.`);
}
