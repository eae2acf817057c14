import { WINNING_COLOUR } from "../drawing/figure.js";

export const STYLE: string = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: #f6f8fa; color: #1d2733; font: 16px/1.45 system-ui, sans-serif; }
header { background: #12283f; color: #c9d6e4; }
header div, main { max-width: 1180px; margin: 0 auto; padding: 10px 16px; }
header div { display: flex; flex-wrap: wrap; gap: 0 18px; align-items: baseline; }
header b { color: ${WINNING_COLOUR}; font-size: 19px; }
header a { color: inherit; margin-left: auto; }
h1 { margin: 0; color: #fff; font-size: 19px; overflow-wrap: anywhere; }
h2 { margin: 16px 0 4px; font-size: 16px; }
section > h2:first-child { margin-top: 0; }
p { margin: 4px 0; overflow-wrap: anywhere; }
.note, small, #news { color: #586675; font-size: 14px; }
#verdict { min-height: 1.45em; font-size: 18px; font-weight: 600; }
#news { min-height: 1.45em; margin-bottom: 8px; }
/* It keeps its place, so that the board does not move under a finger. */
#search { visibility: hidden; }
[data-search="hard"] #search, [data-search="stopped"] #search { visibility: visible; }
#state { color: #1d2733; font-weight: 600; }
#sum, #line { margin-bottom: 10px; }
#error:not(:empty) { padding: 12px; border: 2px solid #9c2b11; border-radius: 8px; background: #fbe0d9; }
#controls { display: flex; flex-wrap: wrap; gap: 6px 8px; align-items: center; margin: 4px 0; }
#controls label { padding: 8px 4px; white-space: nowrap; }
button, #name { min-height: 38px; padding: 4px 12px; border: 1px solid #8795a5; border-radius: 7px; background: #fff; color: inherit; font: inherit; }
button { cursor: pointer; }
button:hover { background: #e9f1f9; }
button[aria-disabled="true"] { opacity: 0.5; cursor: default; }
:focus-visible { outline: 3px solid #17599f; outline-offset: 1px; }
#play { display: grid; grid-template-columns: minmax(0, 1fr) 340px; gap: 14px; align-items: start; }
#play > section { padding: 14px; border: 1px solid #dde3ea; border-radius: 10px; background: #fff; }
#picture { overflow: auto; }
#line { display: flex; flex-wrap: wrap; gap: 0 14px; margin-top: 0; padding: 0; list-style-position: inside; font-size: 14px; overflow-wrap: anywhere; }
#components { margin: 0; padding-left: 20px; font-size: 14px; overflow-wrap: anywhere; }
#moves { max-height: 70vh; margin: 0 -4px; padding: 4px; overflow-y: auto; list-style: none; }
.move { display: flex; gap: 10px; align-items: center; width: 100%; margin-bottom: 4px; padding: 3px 8px; border-color: #dde3ea; text-align: left; font-size: 14px; overflow-wrap: anywhere; }
.move b { flex: none; min-width: 38px; padding: 3px; border-radius: 5px; background: #e9f1f9; text-align: center; }
.move small { display: block; font-size: 12px; }
.move[data-value="0"] { border: 2px solid #1d2733; }
.move[data-value="0"] b { background: ${WINNING_COLOUR}; }
.position { padding: 20px 0; font: 20px ui-monospace, monospace; text-align: center; }
.heaps { margin: 0; padding-left: 32px; }
.heaps li { padding: 5px 0; }
.heaps li::marker { color: #586675; font-size: 13px; }
.heaps b { display: inline-block; min-width: 2.2em; margin-right: 8px; }
.heaps span { color: #17599f; font-size: 20px; }
svg { display: block; width: 100%; margin: 0 auto; user-select: none; }
svg text { fill: #1d2733; font-size: 14px; font-weight: 600; text-anchor: middle; dominant-baseline: central; }
svg .label { fill: #586675; stroke: #fff; stroke-width: 3px; paint-order: stroke; font-size: 11px; font-weight: 400; }
svg .poison { font-size: 26px; }
.target[data-value="0"] text { font-size: 12px; }
svg .long, .target[data-value] .long { font-size: 9px; }
.free { fill: #dfe9f3; }
.gone { fill: #f4f6f8; stroke: #b8c2cd; stroke-dasharray: 2 3; }
.node { fill: #1d2733; }
.edges .edge { fill: none; stroke: #6b7a8b; stroke-width: 1.5; }
.faded { opacity: 0.3; stroke-dasharray: 2 4; }
.target { cursor: pointer; outline: none; }
.target .face { fill: #fff; stroke: #6b7a8b; }
.target[data-value="unknown"] text { fill: #586675; font-weight: 400; }
.target[data-value="0"] .face { fill: ${WINNING_COLOUR}; stroke: #1d2733; stroke-width: 2.5; }
.target .outline { fill: none; pointer-events: none; }
.target:hover .face, .target:hover .outline, .target:focus-visible .outline { stroke: #17599f; stroke-width: 2.5; }
.target:focus-visible .face { stroke: #17599f; stroke-width: 5; }
.piece .face { stroke: #12283f; stroke-width: 2; }
.piece text { font-size: 12px; }
.first .face { fill: #12283f; }
.first text { fill: #fff; }
.second .face { fill: #a9bdd1; }
@media (max-width: 800px) {
  main { padding: 8px; }
  #play { grid-template-columns: minmax(0, 1fr); }
  #play > section { padding: 8px; }
  #verdict { min-height: 2.9em; font-size: 16px; }
  #news { min-height: 2.9em; }
  #controls label { padding: 4px; }
  #moves { max-height: none; }
}
`;
