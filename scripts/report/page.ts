import type { Convention } from "../../games/definitions/identity.js";
import { type Content, type Markup, markup } from "../drawing/markup.js";

export interface Page {
  readonly file: string;
  readonly title: string;
  readonly body: Markup;
}

/** Marks a folder as ours to write over. */
export const GENERATOR: Markup = markup`<meta name="generator" content="nimber report">`;

export const CONVENTION_WORDS: Readonly<Record<Convention, string>> = {
  normal: "Normal play: whoever cannot move loses",
  misere: "Misère play: whoever cannot move wins",
};

const MENU: Readonly<Record<string, string>> = {
  "index.html": "Values",
  "periods.html": "Periods",
  "paper.html": "The paper",
  "runs.html": "Runs",
};

/** The policy lets a page load its own style sheet and nothing else: no script, no network. */
export function documentOf({ file, title, body }: Page): Markup {
  const links = Object.entries(MENU).map(
    ([target, name]) =>
      markup`<a href="${target}"${target === file && markup` aria-current="page"`}>${name}</a>`,
  );
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${GENERATOR}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'self' 'unsafe-inline'">
<title>${title} · nimber</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="style.css">
</head>
<body>
<nav><div><b>nimber</b>${links}</div></nav>
<main>
<h1>${title}</h1>
${body}
</main>
</body>
</html>
`;
}

export function count(value: number): string {
  return value.toLocaleString("en-US");
}

export function plural(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function badge(word: string): Markup {
  return markup`<span class="badge ${word}">${word}</span>`;
}

export function nothingYet(what: string, command: string): Markup {
  return markup`<p class="empty">No ${what} yet. Try <code>nimber ${command}</code>.</p>`;
}

export interface Column<Row> {
  readonly name: string;
  readonly cell: (row: Row) => Content;
  readonly numeric?: boolean;
}

/** A column of counts, empty where there is none. */
export function counts<Row>(name: string, of: (row: Row) => number | null | undefined): Column<Row> {
  const cell = (row: Row): Content => {
    const value = of(row);
    return typeof value === "number" && count(value);
  };
  return { name, cell, numeric: true };
}

export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Markup {
  const kind = ({ numeric }: Column<Row>): Content => numeric && markup` class="number"`;
  const head = columns.map((column) => markup`<th${kind(column)}>${column.name}</th>`);
  const body = rows.map(
    (row) =>
      markup`<tr>${columns.map((column) => markup`<td${kind(column)}>${column.cell(row)}</td>`)}</tr>\n`,
  );
  return markup`<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>`;
}

export function tiles(figures: Readonly<Record<string, number | null | undefined>>): Markup {
  const shown = Object.entries(figures).map(
    ([name, value]) =>
      typeof value === "number" && markup`<div><dd>${count(value)}</dd><dt>${name}</dt></div>`,
  );
  return markup`<dl class="tiles">${shown}</dl>`;
}

export function legend(entries: readonly (readonly [swatch: string, text: string] | false)[]): Markup {
  const items = entries.map((entry) => entry && markup`<span><i class="${entry[0]}"></i>${entry[1]}</span>`);
  return markup`<p class="legend">${items}</p>`;
}
