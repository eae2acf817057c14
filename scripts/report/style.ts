import { WINNING_COLOUR } from "../drawing/figure.js";

export const COLOURS: Readonly<
  Record<"zero" | "low" | "high" | "point" | "rare" | "period" | "preperiod" | "muted", string>
> = {
  zero: WINNING_COLOUR,
  low: "#dcebf7",
  high: "#123f77",
  point: "#4a86c5",
  rare: "#d1401f",
  period: "#d5efdc",
  preperiod: "#eceff3",
  muted: "#586675",
};

export const STYLE: string = `
* { box-sizing: border-box; }
body { margin: 0; background: #f6f8fa; color: #1d2733; font: 16px/1.5 system-ui, sans-serif; }
a { color: #17599f; }
code { font: 0.9em ui-monospace, monospace; overflow-wrap: anywhere; }
nav { background: #12283f; }
nav div, main { max-width: 1120px; margin: 0 auto; padding: 0 16px; }
nav div { display: flex; flex-wrap: wrap; gap: 0 clamp(12px, 3vw, 28px); align-items: baseline; }
nav b { color: ${COLOURS.zero}; font-size: 19px; }
nav a { color: #c9d6e4; padding: 13px 0 10px; border-bottom: 3px solid transparent; text-decoration: none; font-size: 15px; }
nav a:hover, nav a[aria-current] { color: #fff; border-color: ${COLOURS.zero}; }
main { padding-bottom: 56px; }
h1 { font-size: 28px; margin: 28px 0 4px; overflow-wrap: anywhere; }
h2 { font-size: 20px; margin: 32px 0 10px; }
h3 { font-size: 17px; margin: 0 0 4px; overflow-wrap: anywhere; }
h3 a { text-decoration: none; }
p { margin: 6px 0; overflow-wrap: anywhere; }
.lead, .note, .empty, figcaption, .legend, dt, th { color: ${COLOURS.muted}; }
.lead { max-width: 72ch; }
.note, figcaption, .legend { font-size: 14px; }
.card { background: #fff; border: 1px solid #dde3ea; border-radius: 10px; padding: 16px; margin: 16px 0; min-width: 0; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 480px), 1fr)); gap: 16px; margin: 16px 0; }
.cards .card { margin: 0; }
.packed { display: block; columns: 480px; }
.packed .card { margin-bottom: 16px; break-inside: avoid; }
.tiles { display: flex; flex-wrap: wrap; gap: 12px 40px; margin: 18px 0; }
.tiles dd { margin: 0; font-size: 24px; font-weight: 600; line-height: 1.2; }
.tiles dt { font-size: 14px; }
.scroll svg a:hover rect, .scroll svg a:focus-visible rect { stroke: #1d2733; stroke-width: 2; }
.scroll { overflow-x: auto; }
.scroll svg { display: block; max-width: none; height: auto; }
table { border-collapse: collapse; width: 100%; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 10px; text-align: left; white-space: nowrap; border-bottom: 1px solid #e8ecf1; }
th { font-weight: 600; }
tbody tr:last-child td { border: 0; }
td .wrap { display: block; min-width: 16em; white-space: normal; }
.number { text-align: right; }
.bar { display: inline-block; height: 8px; margin-right: 8px; border-radius: 2px; background: ${COLOURS.point}; }
.badge { padding: 2px 9px; border-radius: 99px; background: ${COLOURS.preperiod}; color: #3c4957; font-size: 13px; font-weight: 600; }
.holds, .proved, .done { background: ${COLOURS.period}; color: #17592c; }
.refuted, .failed { background: #fbe0d9; color: #9c2b11; }
.observed, .incomplete, .vacuous { background: #fdeecb; color: #704b00; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 18px; }
.legend i { display: inline-block; width: 14px; height: 14px; margin-right: 6px; border-radius: 3px; vertical-align: -2px; }
i.zero { background: ${COLOURS.zero}; }
.legend i.ramp { width: 56px; background: linear-gradient(90deg, ${COLOURS.low}, ${COLOURS.high}); }
i.unsolved { border: 1px solid ${COLOURS.rare}; background: repeating-linear-gradient(135deg, #fff 0 3px, ${COLOURS.rare} 3px 4px); }
i.absent { border: 1px solid #dde3ea; }
i.point { background: ${COLOURS.point}; }
i.rare { background: ${COLOURS.rare}; }
i.period { background: ${COLOURS.period}; }
i.preperiod { background: ${COLOURS.preperiod}; }
.figures { display: flex; flex-wrap: wrap; gap: 12px; align-items: flex-end; margin: 8px 0; }
figure { margin: 0; max-width: 100%; }
.figures figure { padding: 8px; border: 1px solid #e8ecf1; border-radius: 8px; }
.field { display: inline-block; }
svg.graph { display: block; max-width: 100%; height: auto; }
.found { margin-top: 12px; padding-top: 8px; border-top: 1px solid #e8ecf1; }
.wide svg, .narrow svg { width: 100%; height: auto; }
.narrow { display: none; }
@media (max-width: 720px) {
  .wide { display: none; }
  .narrow { display: block; }
  .card { padding: 12px; }
  .tiles { gap: 10px 24px; }
  .tiles dd { font-size: 20px; }
}
`;
