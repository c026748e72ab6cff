/** Without apostrophes, which a file's name may lose. */
function wordsOf(name: string): string[] {
  const plain = name.normalize().toLowerCase().replace(/['’`]/g, "");
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The same for `Li, Ana`, `Ana Li` and `ana_li`. */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(" ");
}

/** The same for a team's name and for what Moodle makes of it in a folder's name. */
export function teamKey(name: string): string {
  return name
    .normalize()
    .replace(/&?(amp|lt|gt|quot);|[&<>"`|':\\/]/g, "")
    .replace(/[_\s]+/g, " ")
    .trim();
}

const withoutAccents = (name: string) => name.normalize("NFKD").replace(/\p{M}/gu, "");

/** Leaves out the letters that a spreadsheet or an archiver may garble, so that `Zo? Li` and `ZoÃ© Li` are equal. */
const skeleton = (name: string) => [...(name.match(/[A-Za-z\d]/g) ?? [])].sort().join("");
const isGarbled = (name: string) => /[?\ufffd\u00a1-\u00bf\u2500-\u25ff]/.test(name);

/** Whether two spellings can be of one person. It confirms an id, and is too loose to stand in for one. */
export function couldBeSame(one: string, other: string): boolean {
  const [fewer, more] = [one, other].map((name) => wordsOf(withoutAccents(name))).sort((a, b) => a.length - b.length);
  if (fewer.length > 0 ? fewer.every((word) => more.includes(word)) : more.length === 0) return true;
  return (isGarbled(one) || isGarbled(other)) && skeleton(one) === skeleton(other);
}

/** Whether two names have the same letters in the same order, as `Li, Ana` and Canvas's `liana` have. */
export function isSquashedName(one: string, other: string): boolean {
  const squashed = (name: string) => wordsOf(withoutAccents(name)).join("");
  return squashed(one) === squashed(other);
}
