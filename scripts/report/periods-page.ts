import { describeFixed } from "../../games/families/describe.js";
import { isOfSequence, type PeriodRecord } from "../../games/periods/record.js";
import { type Content, markup } from "../drawing/markup.js";
import { byParams } from "../table/stored-rows.js";
import { badge, type Column, counts, nothingYet, type Page, table } from "./page.js";
import { type NamedSequence, sequenceFile, sequenceTitle } from "./sequence-page.js";

const FOUND: readonly Column<PeriodRecord>[] = [
  { name: "status", cell: ({ status }) => (status === "none" ? "none found" : badge(status)) },
  counts("period", ({ period }) => period),
  counts("preperiod", ({ preperiod }) => preperiod),
  counts("values read", ({ computed }) => computed),
];

const ALONG: readonly Column<PeriodRecord>[] = [
  {
    name: "family",
    cell: ({ family, params }) => [
      family,
      Object.entries(params).map(([name, value]) => ` ${name}=${value}`),
    ],
  },
  { name: "along", cell: ({ along, range }) => along && `${along} = ${range}` },
  ...FOUND,
  counts("added each period", ({ saltus }) => saltus || null),
  counts("repeats seen", ({ repeats }) => repeats),
];

/** `records` are of normal play, and `drawn` are the sequences that have a page. */
export function periodsPage(
  records: readonly PeriodRecord[],
  misere: readonly PeriodRecord[],
  drawn: readonly NamedSequence[],
): Page {
  const [pages, examined] = [drawn, records].map((list) => new Set(list.map(sequenceFile)));
  const link = (named: NamedSequence, text: string = sequenceTitle(named)): Content =>
    pages.has(sequenceFile(named)) ? markup`<a href="${sequenceFile(named)}">${text}</a>` : text;
  const whole = records.filter(isOfSequence).sort(byParams);
  const others = records.filter((record) => !isOfSequence(record));
  const unexamined = drawn.filter((named) => !examined.has(sequenceFile(named)));
  const tableOf = (family: string): Content => {
    const rows = whole.filter((record) => record.family === family);
    const more: Column<PeriodRecord>[] = [
      counts("added each period", ({ saltus }) => saltus || null),
      counts("shapes", ({ shapes }) => shapes),
      counts("largest value", ({ largest }) => largest),
      counts("rare heaps", ({ rareCount }) => rareCount),
      counts("last rare heap", ({ lastRare }) => lastRare),
      { name: "note", cell: ({ reason }) => reason },
    ];
    const game: Column<PeriodRecord> = {
      name: "game",
      cell: (row) => link(row, describeFixed(row.params) || family),
    };
    const columns = [game, ...FOUND, ...more.filter(({ cell }) => rows.some(cell))];
    return markup`<h2>${family}</h2><div class="card">${table(rows, columns)}</div>\n`;
  };
  const otherTable = table(others, [
    ...ALONG,
    {
      name: "proved through",
      cell: ({ provedBy }) => provedBy && link({ family: "octal", params: { code: provedBy } }, provedBy),
    },
  ]);
  return {
    file: "periods.html",
    title: "Periods",
    body: markup`<p class="lead">A period is <b>proved</b> when the Guy–Smith theorem, or one of its kin, shows that it holds for ever. An <b>observed</b> one only fits the stored values. The preperiod is the first n from which g(n + period) is always g(n), plus what each period adds. They are of normal play, unless a heading says misère.</p>
${records.length + misere.length === 0 && nothingYet("periods", "period octal --code .137")}
${others.length > 0 && markup`<h2>Families of positions</h2><div class="card">${otherTable}</div>`}
${[...new Set(whole.map(({ family }) => family))].sort().map(tableOf)}
${whole.length > 0 && markup`<p class="note">The largest value and the rare heaps cover only the values that were read.</p>`}
${unexamined.length > 0 && markup`<h2>Sequences whose period has not been looked for</h2><p>${unexamined.map((named) => [link(named), " "])}</p>`}
${misere.length > 0 && markup`<h2>Misère play</h2><div class="card">${table(misere, ALONG)}</div>`}`,
  };
}
