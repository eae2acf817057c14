import { isOfSequence, type PeriodRecord } from "../../games/periods/record.js";
import { type Content, markup } from "../drawing/markup.js";
import { badge, type Column, counts, nothingYet, type Page, table } from "./page.js";
import { sequenceFile } from "./sequence-page.js";

const FOUND: readonly Column<PeriodRecord>[] = [
  { name: "status", cell: ({ status }) => (status === "none" ? "none found" : badge(status)) },
  counts("period", ({ period }) => period),
  counts("preperiod", ({ preperiod }) => preperiod),
  counts("values read", ({ computed }) => computed),
];

/** `codes` are the octal games that have a page. */
export function periodsPage(records: readonly PeriodRecord[], codes: readonly string[]): Page {
  const link = (code: string): Content =>
    codes.includes(code) ? markup`<a href="${sequenceFile(code)}">${code}</a>` : code;
  const octal = records.filter(isOfSequence);
  const others = records.filter((record) => !isOfSequence(record));
  const unexamined = codes.filter((code) => !octal.some(({ params }) => params.code === code));
  const octalTable = table(octal, [
    { name: "game", cell: ({ params }) => link(String(params.code)) },
    ...FOUND,
    counts("largest value", ({ largest }) => largest),
    counts("rare heaps", ({ rareCount }) => rareCount),
    counts("last rare heap", ({ lastRare }) => lastRare),
  ]);
  const otherTable = table(others, [
    {
      name: "family",
      cell: ({ family, params }) => [
        family,
        Object.entries(params).map(([name, value]) => ` ${name}=${value}`),
      ],
    },
    { name: "along", cell: ({ along, range }) => `${along} = ${range}` },
    ...FOUND,
    counts("added each period", ({ saltus }) => saltus || null),
    counts("repeats seen", ({ repeats }) => repeats),
    { name: "proved through", cell: ({ provedBy }) => provedBy && link(provedBy) },
  ]);
  return {
    file: "periods.html",
    title: "Periods",
    body: markup`<p class="lead">A period is <b>proved</b> when the Guy–Smith theorem shows that it holds for ever. An <b>observed</b> one only fits the stored values. The preperiod is the first n from which g(n + period) = g(n) always holds.</p>
${records.length === 0 && nothingYet("periods", "period octal --code .137")}
${others.length > 0 && markup`<h2>Families of positions</h2><div class="card">${otherTable}</div>`}
${octal.length > 0 && markup`<h2>Octal games</h2><div class="card">${octalTable}</div><p class="note">The last three columns cover only the values that were read.</p>`}
${unexamined.length > 0 && markup`<h2>Sequences whose period has not been looked for</h2><p>${unexamined.map((code) => [link(code), " "])}</p>`}`,
  };
}
