// Lists in which it matters how often an item stands.

/** What every list holds, with how often every list holds it. */
export function inAll(lists: string[][]): Map<string, number> {
  let shared = countsOf(lists[0] ?? []);
  for (const list of lists) shared = countsOf(list.filter(taking(shared)));
  return shared;
}

export function countsOf(items: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** A test that holds for each item as many times as it is counted. */
export function taking(counts: Map<string, number>): (item: string) => boolean {
  const left = new Map(counts);
  return (item) => {
    const count = left.get(item) ?? 0;
    if (count > 0) left.set(item, count - 1);
    return count > 0;
  };
}
