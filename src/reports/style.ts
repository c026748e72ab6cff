/** Shared by every page. */
export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b2230; --soft: #566072; --line: #dde1e8;
  --well: #f1f3f7; --link: #2553c4; --pass: #17703f; --fail: #b42b2b; --review: #855300;
  --pass-bar: #3d9e6b; --fail-bar: #d9534f; --review-bar: #f0b53e; --bar: #4470d6; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #12151b; --card: #1b1f28; --ink: #e7eaf0; --soft: #a2abbb; --line: #323947; --well: #242a35;
    --link: #93b2ff; --pass: #6fd49c; --fail: #ff9791; --review: #f3c568; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 46rem; margin: auto; padding: 2rem 1rem 4rem; display: grid; gap: 1rem; }
main > *, .columns > * { min-width: 0; }
h1, h2, h3, p, ul, ol, dl, dd, pre { margin: 0; }
h1, p, li, dd, h3 { overflow-wrap: anywhere; }
h1 { font-size: 1.75rem; line-height: 1.2; }
h2 { font-size: 1.05rem; margin-bottom: .75rem; }
h3 { font-size: 1rem; }
a { color: var(--link); }
code, pre { font: .85rem/1.45 ui-monospace, monospace; }
pre { background: var(--well); border-radius: 6px; padding: .35rem .6rem; white-space: pre-wrap; overflow-wrap: anywhere; }
section, .card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 1rem 1.25rem; }
section > ul { padding-left: 1.1rem; }
.soft, dt { color: var(--soft); }
.pass { color: var(--pass); } .fail { color: var(--fail); } .review { color: var(--review); }
.figure { display: block; font-size: 1.9rem; font-weight: 650; line-height: 1.2; }
.spread { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; }
.spread > :last-child { flex: none; font-variant-numeric: tabular-nums; }
.attention { border-left: 4px solid var(--review-bar); }
.check { margin-top: .6rem; }
.evidence { display: grid; grid-template-columns: 1fr 1fr; gap: .4rem .6rem; margin: .3rem 0; }
.evidence > div { grid-column: 1 / -1; min-width: 0; }
.evidence > .half { grid-column: auto; }
dt { font-size: .8rem; }
.lines { white-space: pre-wrap; }
`;

export const STUDENT_STYLE = `
.criterion { padding: .55rem 0; border-top: 1px solid var(--line); }
.criterion h3 { font-weight: 500; }
.criterion > :not(.spread) { margin-left: 1.5rem; }
.sign { display: inline-block; width: 1.5rem; font-weight: 700; }
.decision { margin-top: .5rem; padding-left: .75rem; border-left: 3px solid var(--bar); }
`;

export const CLASS_STYLE = `
main { max-width: 72rem; }
.tiles, .columns, .cards, .stack { display: grid; gap: 1rem; }
.tiles { grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); }
.columns { grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); }
.stack { grid-template-rows: auto 1fr; }
.cards { grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr)); margin: .6rem 0; }
.cards .card { padding: .75rem 1rem; }
summary { cursor: pointer; margin-top: .75rem; }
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
.faults { padding: 0; list-style: none; }
.faults li + li { margin-top: .4rem; }
.scroll { overflow-x: auto; }
#students th, #students td { padding: .4rem .6rem; border-top: 1px solid var(--line); vertical-align: baseline; }
#students thead th { border: 0; white-space: nowrap; }
#students tbody th { min-width: 9rem; overflow-wrap: anywhere; }
#students td:nth-child(-n + 4) { white-space: nowrap; }
#students button { all: unset; cursor: pointer; font-weight: 600; }
#students button:focus-visible { outline: 2px solid var(--link); }
#students button::after { content: " ↕"; color: var(--soft); }
#students [aria-sort=ascending] button::after { content: " ↑"; }
#students [aria-sort=descending] button::after { content: " ↓"; }
@media (max-width: 30rem) { .figure { font-size: 1.35rem; } .histogram { font-size: .6rem; } }
`;

export const CODE_STYLE = `
main { max-width: 72rem; }
.listing { counter-reset: line; tab-size: 4; }
.listing span { display: block; position: relative; padding-left: 3rem; counter-increment: line; }
.listing span::before { content: counter(line); position: absolute; left: 0; width: 2.2rem; text-align: right;
  color: var(--soft); }
`;
