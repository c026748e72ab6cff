// Tells a mistake from code that is right for a JDK newer than the one at hand.
import { isCompact, type Source } from "./source.ts";

const LISTS = "(Abstract|Array|CopyOnWriteArray)?List|Stack|Vector|(Linked\\w*|Tree|Sorted|Navigable)Set";
const ORDERED_MAPS = "(LinkedHash|Tree|Sorted|Navigable)Map";

/** The JDK that has them, the types, and the members that they gained. Found by comparing JDK 17, 21 and 25. */
const NEW_MEMBERS: [version: number, types: string, members: string][] = [
  [21, LISTS, "(add|get|remove)(First|Last)|reversed"],
  [21, "LinkedList|(Array)?Deque", "reversed"],
  [21, ORDERED_MAPS, "put(First|Last)|reversed|sequenced\\w+|(first|last|pollFirst|pollLast)Entry"],
  [21, "(Linked|Weak)?Hash(Map|Set)|Collections", "new\\w*Hash(Map|Set)|\\w+Sequenced\\w+"],
  [21, "(Strict)?Math", "TAU|clamp|ceil(Div|Mod|DivExact)|divideExact|floorDivExact|unsignedMultiplyHigh"],
  [21, "StringBu(ilder|ffer)", "repeat"],
  [21, "String|Pattern", "splitWithDelimiters|namedGroups"],
  [21, "Character", "isEmoji\\w*|isExtendedPictographic"],
  [21, "Integer|Long|Float|Double|BigDecimal|BigInteger", "compress|expand|PRECISION|TWO|parallelMultiply"],
  [21, "Locale|Random|Objects|Duration|PrintStream", "of|availableLocales|from|toIdentityString|isPositive|charset"],
  [21, "Matcher|MatchResult|DateTimeFormatter", "hasMatch|namedGroups|ofLocalizedPattern"],
  [21, "Thread|Executors", "threadId|isVirtual|of(Virtual|Platform)|startVirtualThread|new\\w*ThreadPerTaskExecutor"],
  [25, "(Strict)?Math", "powExact|unsigned(Multiply|Pow)Exact"],
  [25, "\\w*Reader", "of|readAllAsString|readAllLines"],
  [25, "(Number|Decimal)Format|Console|Stream|CharSequence", "isStrict|setStrict|isTerminal|gather|getChars"],
];

/** What an older javac says of a new type, a new overload or new syntax. */
const NEW_IN_MESSAGE: [version: number, message: RegExp][] = [
  [21, /symbol: +class (Sequenced(Collection|Set|Map)|MatchException)\b/],
  [21, /no suitable method found for (indexOf\((String|char|int),int,int\)|(sleep|join)\(Duration\))/],
  [25, /symbol: +(class|variable) (IO|Gatherers?|ListFormat|ScopedValue)\b/],
  [25, /no suitable method found for (until\(Instant\)|resolve\(\w+,)/],
  [25, /'_' (is a keyword|used as an identifier)|call to (super|this) must be first statement/],
];

/** Syntax that an older javac takes for a slip. It is looked for in the line of the error. */
const NEW_IN_LINE: [version: number, line: RegExp][] = [
  [21, /\b(case|instanceof) +[A-Z][\w.]*(<[^()]*>)? ?\(\s*(\)|[\w.<>[\]]+[ (]+\w)|\bcase .* when |\bcase null\b/],
  [25, /^\s*import\s+module\s|^\s*import\s+static\s+java\.lang\.IO\./],
];

export interface JavacError {
  line: number;
  /** javac's own key for the kind of error. */
  code: string;
  message: string;
}

export function needsNewerJdk({ line, code, message }: JavacError, source: Source, version: number): boolean {
  if (isCompact(source) && version < 25) return true;
  if (/preview|feature\.not\.supported/.test(code)) {
    // A switch on a double, or a brace too many, is wrong in any JDK, but some take it for a new feature.
    const isBadSwitch =
      /patterns in switch|primitive patterns/.test(message) && !/\bcase\s+(null|[A-Z]\w*[ (]+\w)/.test(source.code);
    return !isBadSwitch && !/unnamed classes|implicitly declared|string templates/.test(message);
  }
  const lineText = (source.code.split("\n")[line - 1] ?? "").slice(0, 500);
  // The message names the types in full: `location: variable list of type java.util.ArrayList<java.lang.String>`.
  const brief = message.replace(/\bjava\.(?:[a-z]+\.)+(?=[A-Z])/g, "");
  const [, member = "", type = ""] =
    /symbol: +(?:method|variable) (\w+).*\n\s*location: (?:variable \S+ of type|class|interface) (\w+)/.exec(brief) ??
    [];
  const isWhole = (pattern: string, name: string) => new RegExp(`^(${pattern})$`).test(name);
  return (
    NEW_MEMBERS.some(
      ([since, types, members]) => version < since && isWhole(types, type) && isWhole(members, member),
    ) ||
    NEW_IN_MESSAGE.some(([since, pattern]) => version < since && pattern.test(brief)) ||
    NEW_IN_LINE.some(([since, pattern]) => version < since && pattern.test(lineText))
  );
}
