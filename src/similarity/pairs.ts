import type { Source } from "../java/source.ts";
import { allHashesOf, type Fingerprints } from "./fingerprints.ts";
import { type Passage, sharedPassages } from "./passages.ts";

export interface SimilarPair {
  /** The two students' ids. */
  one: string;
  other: string;
  /** From 0 to 1: how much of their own code they share. */
  similarity: number;
  /** Longest first. */
  passages: Passage[];
}

interface Student {
  id: string;
  fingerprints: Fingerprints;
}

/** Two students, by their places in the class. */
interface Match {
  one: number;
  other: number;
  similarity: number;
}

const LEAST_SIMILARITY = 0.25;
/** Work with fewer hashes of its own is measured as if it had so many: a few shared lines prove little. */
const FEWEST_HASHES = 20;
const MATCHES_A_STUDENT = 10;
/** Past so many pairs, only each student's closest is listed. */
const PAIRS_IN_FULL = 500;
const PASSAGES_A_PAIR = 20;

/** The pairs that are most alike, in that order. Provided code and what much of the class shares do not count. */
export function similarPairs(students: Student[], provided: Source[] = []): SimilarPair[] {
  const hashes = students.map(({ fingerprints }) => [
    ...new Set(fingerprints.flatMap(({ runs }) => runs.map(([hash]) => hash))),
  ]);
  const holders = holdersOf(hashes, allHashesOf(provided));
  const listed = new Set<number>();
  const shown = closestMatches(hashes, holders).filter(({ one, other }, rank) => {
    const isNews = !listed.has(one) || !listed.has(other);
    listed.add(one).add(other);
    return rank < PAIRS_IN_FULL || isNews;
  });
  return shown.map((match) => {
    const [one, other] = [students[match.one], students[match.other]];
    const passages = sharedPassages(one.fingerprints, other.fingerprints, (hash) => holders.has(hash));
    const similarity = Math.round(100 * match.similarity) / 100;
    return { one: one.id, other: other.id, similarity, passages: passages.slice(0, PASSAGES_A_PAIR) };
  });
}

/** For each hash that counts, the students who have it. */
function holdersOf(hashes: number[][], provided: Set<number>): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const [student, own] of hashes.entries()) {
    for (const hash of own) holders.get(hash)?.push(student) ?? holders.set(hash, [student]);
  }
  // A few friends are a large share of a small class, so the limit is 6 of 12 students, but 36 of 300.
  const most = Math.max(3, Math.min(hashes.length / 2, 6 + hashes.length / 10));
  for (const [hash, students] of holders) if (students.length > most || provided.has(hash)) holders.delete(hash);
  return holders;
}

/**
 * Each student's closest others, most alike first. Dolos's own index builds every pair, which is 4.5 million for 3,000
 * students, so this goes from each hash to its few holders instead. The rarer a hash is, the more it weighs.
 */
function closestMatches(hashes: number[][], holders: Map<number, number[]>): Match[] {
  const weightOf = (holderCount: number) => Math.log(1 + hashes.length / holderCount);
  const lists = hashes.map((own) => own.map((hash) => holders.get(hash)).filter((list) => list !== undefined));
  const sizes = lists.map((own) => {
    const missing = Math.max(0, FEWEST_HASHES - own.length);
    return own.reduce((sum, list) => sum + weightOf(list.length), missing * weightOf(1));
  });

  const matches = new Map<string, Match>();
  const shared = new Float64Array(hashes.length);
  for (const [student, own] of lists.entries()) {
    shared.fill(0);
    for (const list of own) {
      const weight = weightOf(list.length);
      for (const holder of list) shared[holder] += weight;
    }
    const close: Match[] = [];
    for (let peer = 0; peer < shared.length; peer++) {
      const similarity = shared[peer] / Math.sqrt(sizes[student] * sizes[peer]);
      if (peer === student || similarity < LEAST_SIMILARITY) continue;
      close.push({ one: Math.min(student, peer), other: Math.max(student, peer), similarity });
    }
    for (const match of close.sort(mostAlikeFirst).slice(0, MATCHES_A_STUDENT)) {
      matches.set(`${match.one} ${match.other}`, match);
    }
  }
  return [...matches.values()].sort(mostAlikeFirst);
}

function mostAlikeFirst(a: Match, b: Match): number {
  return b.similarity - a.similarity || a.one - b.one || a.other - b.other;
}
