const SCREENS = ["doubts", "students", "student", "similar", "finish"] as const;

/** What the page shows. It is kept in the address, so that Back and a reload work. */
export interface Route {
  screen: (typeof SCREENS)[number];
  id?: string;
  criterion?: string;
  /** The second student of a similar pair. */
  other?: string;
}

export function hashOf({ screen, ...rest }: Route): string {
  const query = String(new URLSearchParams(Object.entries(rest).filter(([, value]) => value !== undefined)));
  return query ? `#${screen}?${query}` : `#${screen}`;
}

export function routeOf(hash: string): Route {
  const [name, query] = hash.slice(1).split("?");
  const { id, criterion, other } = Object.fromEntries(new URLSearchParams(query));
  return { screen: SCREENS.find((screen) => screen === name) ?? "doubts", id, criterion, other };
}
