import type { UnoCard } from "../../programs/index.ts";

const SIGNS: Partial<Record<UnoCard["value"], string>> = { "Draw 2": "+2", Wild: "W", "Wild Draw 4": "+4" };
const ICONS: Partial<Record<UnoCard["value"], string>> = {
  Skip: "M19 45a11 11 0 1 0 22 0a11 11 0 1 0-22 0M22.5 52.5l15-15",
  Reverse: "M20 39h20m-5-5l5 5-5 5M40 51H20m5-5l-5 5 5 5",
};
const WILD_QUARTERS = {
  Red: "M30 45V11A21 34 0 0 0 9 45z",
  Blue: "M30 45V11a21 34 0 0 1 21 34z",
  Yellow: "M30 45v34A21 34 0 0 1 9 45z",
  Green: "M30 45v34a21 34 0 0 0 21-34z",
};

/** The corners carry the notation, so the colour can be read as well as seen. */
export function UnoCardPicture({ card }: { card: UnoCard }) {
  const icon = ICONS[card.value];
  return (
    <svg class={`uno-card ${card.colour ?? "Wild"}`} viewBox="0 0 60 90" aria-hidden="true">
      <rect x="1.5" y="1.5" width="57" height="87" rx="7" />
      <g transform="rotate(28 30 45)">
        <ellipse cx="30" cy="45" rx="21" ry="34" />
        {!card.colour &&
          Object.entries(WILD_QUARTERS).map(([colour, path]) => <path key={colour} class={colour} d={path} />)}
      </g>
      {icon ? (
        <path class="icon" d={icon} />
      ) : (
        <text class="sign" x="30" y="54">
          {SIGNS[card.value] ?? card.code[0]}
        </text>
      )}
      {[0, 180].map((turn) => (
        <text key={turn} class="corner" x="6" y="16" transform={`rotate(${turn} 30 45)`}>
          {card.code}
        </text>
      ))}
    </svg>
  );
}
