/** The colours, light and dark, and the plain elements. */
const BASE_STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b2230; --soft: #566072; --line: #dde1e8;
  --well: #f1f3f7; --link: #2553c4; --pass: #17703f; --fail: #b42b2b; --review: #855300; --marked: #fdf1c7;
  --keyword: #7a2db0; --pass-bar: #3d9e6b; --fail-bar: #d9534f; --review-bar: #f0b53e; --bar: #4470d6; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #12151b; --card: #1b1f28; --ink: #e7eaf0; --soft: #a2abbb; --line: #323947; --well: #242a35;
    --link: #93b2ff; --pass: #6fd49c; --fail: #ff9791; --review: #f3c568; --marked: #3d3620; --keyword: #d7aefb; }
}
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
h1, h2, h3, p, ul, ol, dl, dd, pre, figure { margin: 0; }
h1, h2, h3, p, li, dt, dd, figcaption { overflow-wrap: anywhere; }
a { color: var(--link); }
code, pre, kbd { font: .85rem/1.45 ui-monospace, monospace; }
pre { background: var(--well); border-radius: 6px; padding: .35rem .6rem; white-space: pre-wrap; overflow-wrap: anywhere; }
summary { cursor: pointer; }
.soft, .skipped { color: var(--soft); }
.pass { color: var(--pass); } .fail { color: var(--fail); } .review { color: var(--review); }
`;

/** For `CheckView` and `Terminal`. */
const CHECK_STYLE = `
.check { margin-top: .6rem; }
.check dt, .check summary { font-size: .8rem; color: var(--soft); }
.check details { margin-bottom: .3rem; }
.evidence { display: grid; grid-template-columns: 1fr 1fr; gap: .4rem .6rem; margin: .3rem 0; }
.evidence > div { grid-column: 1 / -1; min-width: 0; }
.evidence > .half { grid-column: auto; }
.terminal { background: #161a22; color: #e7eaf0; padding: .6rem .75rem; }
.terminal kbd { color: #8ee6b4; font-weight: 700; text-decoration: underline dotted; }
@media print { .terminal { background: var(--well); color: var(--ink); } .terminal kbd { color: var(--pass); } }
`;

/** For `Listing` and `Pair`. */
const LISTING_STYLE = `
.listing { background: var(--well); border-radius: 6px; padding: .35rem 0; tab-size: 4; }
.line { position: relative; display: flex; gap: .75rem; padding-right: .6rem; font: .85rem/1.45 ui-monospace, monospace; }
.line::before { content: attr(data-line); flex: none; width: 2.6rem; text-align: right; color: var(--soft); }
.line code { flex: 1; min-width: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.line.marked { background: var(--marked); box-shadow: inset 3px 0 var(--review-bar); }
.line > button { all: unset; position: absolute; inset: 0 auto 0 0; width: 3rem; cursor: pointer; }
.line > button:hover { box-shadow: inset 0 0 0 1px var(--link); }
.line .tag { max-width: 40%; font: .75rem/1.65 system-ui, sans-serif; color: var(--review); overflow-wrap: anywhere; }
.gap::before { content: "⋮"; display: block; width: 2.6rem; text-align: right; line-height: 1; color: var(--soft); }
.unnumbered .line::before { content: ""; width: 0; }
.java-comment { color: var(--soft); font-style: italic; } .java-keyword { color: var(--keyword); }
.java-string { color: var(--pass); } .java-number { color: var(--link); }
.pair { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .75rem; }
.pair figcaption { font-size: .8rem; color: var(--soft); }
.pair .whose { display: none; }
@media (max-width: 45rem) {
  .pair { grid-template-columns: minmax(0, 1fr); }
  .pair > h3 { display: none; } .pair .whose { display: inline; font-weight: 700; }
}
`;

export const VIEWS_STYLE = BASE_STYLE + CHECK_STYLE + LISTING_STYLE;
