import { VIEWS_STYLE } from "./views/style.ts";

/** Shared by every page. */
export const STYLE = `${VIEWS_STYLE}
main { max-width: 46rem; margin: auto; padding: 2rem 1rem 4rem; display: grid; gap: 1rem; }
main > *, .columns > * { min-width: 0; }
h1 { font-size: 1.75rem; line-height: 1.2; }
h2 { font-size: 1.05rem; margin-bottom: .75rem; }
h3 { font-size: 1rem; }
section, .card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 1rem 1.25rem; }
section > ul { padding-left: 1.1rem; }
.figure { display: block; font-size: 1.9rem; font-weight: 650; line-height: 1.2; }
.spread { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; }
.spread > :last-child { flex: none; font-variant-numeric: tabular-nums; }
.attention { border-left: 4px solid var(--review-bar); }
.lines { white-space: pre-wrap; }
.decision { margin-top: .5rem; padding-left: .75rem; border-left: 3px solid var(--bar); }
@media print {
  @page { margin: 1.5cm; }
  html { font-size: 13px; }
  body { background: none; font-size: 12px; }
  main { display: block; padding: 0; }
  main > * { margin-bottom: .75rem; }
  .check, .card, figure, tr, .columns section { break-inside: avoid; }
  h2, summary { break-after: avoid; }
}
`;

export const STUDENT_STYLE = `
.criterion { padding: .55rem 0; border-top: 1px solid var(--line); }
.criterion h3 { font-weight: 500; padding-left: 1.5rem; }
.criterion > :not(.spread) { margin-left: 1.5rem; }
.sign { display: inline-block; width: 1.5rem; margin-left: -1.5rem; font-weight: 700; }
.criterion h3 code { font-size: .75rem; font-weight: 400; }
.commented + .commented { margin-top: 1rem; }
.commented figcaption { font-size: .8rem; }
header.spread { flex-wrap: wrap; }
`;

export const CLASS_STYLE = `
main { max-width: 72rem; }
.tiles, .columns, .cards, .stack { display: grid; gap: 1rem; }
.tiles { grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); }
.columns { grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); }
.stack { grid-template-rows: auto 1fr; }
.cards { grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr)); margin: .6rem 0; }
.cards .card { padding: .75rem 1rem; }
#doubts > details > summary { margin-top: .75rem; }
a.card { color: inherit; text-decoration: none; } a.card:hover { border-color: var(--link); }
.folding { list-style: none; margin-left: -1.1rem; }
.key { font-size: .8rem; font-weight: 400; color: var(--soft); }
.key i { display: inline-block; width: .65rem; height: .65rem; border-radius: 2px; margin: 0 .3rem 0 .7rem; }
.is-pass { background: var(--pass-bar); } .is-fail { background: var(--fail-bar); }
.is-review { background: var(--review-bar); } .is-graded { background: var(--bar); }
.histogram { display: flex; gap: 3px; padding: 0; font-size: .8rem; text-align: center; }
.histogram li { flex: 1; min-width: 0; display: flex; flex-direction: column; justify-content: end; height: 11rem; }
.histogram small { white-space: nowrap; border-top: 1px solid var(--line); color: var(--soft); font-size: inherit; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { text-align: left; font-weight: 400; }
.number { text-align: right; white-space: nowrap; }
.rates th, .rates td { padding: .17rem 0; }
.rates td:nth-child(2) { width: 50%; padding: 0 .5rem; }
.bar { display: flex; height: .7rem; border-radius: 3px; overflow: hidden; }
.ranking { padding: 0; list-style: none; }
.ranking li { margin-top: .4rem; }
.ranking b { display: inline-block; width: 3rem; }
.filters { display: flex; flex-wrap: wrap; gap: .5rem 1rem; margin-bottom: .5rem; }
.filters label { display: grid; min-width: 0; font-size: .8rem; color: var(--soft); }
.filters input, .filters select { min-width: 0; height: 2.1rem; padding: 0 .5rem; font: 15px system-ui, sans-serif;
  color: var(--ink); background: var(--card); border: 1px solid var(--soft); border-radius: 6px; }
#students { outline: 0; }
#students th, #students td { padding: .4rem .6rem; vertical-align: baseline; overflow-wrap: anywhere; }
#students tbody tr { border-top: 1px solid var(--line); }
#students thead th { white-space: nowrap; }
#students button { all: unset; cursor: pointer; font-weight: 600; }
#students button:focus-visible { outline: 2px solid var(--link); }
#students button::after { content: " ↕"; color: var(--soft); }
#students [aria-sort=ascending] button::after { content: " ↑"; }
#students [aria-sort=descending] button::after { content: " ↓"; }
@media (min-width: 44.01rem) {
  #students tbody th { min-width: 11rem; }
  #students td:nth-child(2) { white-space: nowrap; }
  #students td:nth-child(4) { min-width: 7rem; }
}
@media (max-width: 44rem) {
  #students tr:not([hidden]) { display: grid; grid-template-columns: minmax(0, 1fr) 5rem 5rem; }
  #students th, #students td { padding: .4rem .25rem; }
  #students td:nth-child(5) { grid-column: 1 / -1; padding-top: 0; color: var(--soft); }
  #students tr > :nth-child(2), #students thead th:nth-child(5), #students td:empty { display: none; }
}
@media (max-width: 30rem) { .figure { font-size: 1.35rem; } .histogram { font-size: .6rem; } }
@media print {
  .filters, #students a.key, #students button::after { display: none; }
  .tiles { grid-template-columns: repeat(4, 1fr); }
  .columns { grid-template-columns: 1fr 1fr; }
  .histogram { font-size: .6rem; }
}
`;

export const CODE_STYLE = `${STUDENT_STYLE}
main { max-width: 72rem; }
.listing .decision { margin: .3rem .6rem .3rem 3.3rem; }
`;
