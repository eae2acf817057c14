import { createHash } from "node:crypto";
import { Markup, markup } from "../drawing/markup.js";
import type { Contents } from "./messages.js";
import { STYLE } from "./style.js";

/** The bundles of page/main.ts and worker/main.ts. */
export interface Programs {
  readonly page: string;
  readonly worker: string;
}

/** Marks a file as ours to write over. */
export const EXPLORER_MARK: Markup = markup`<meta name="generator" content="nimber explore">`;

/** Whose file it is, and a page to link back to. */
export interface Place {
  readonly generator: Markup;
  readonly home?: string;
}

/** The bundler sees to it that no program holds the closing tag. */
function script(code: string, attributes: string = ""): Markup {
  return new Markup(`<script${attributes}>${code}</script>`);
}

/** With no < in it, nothing can end the element early. */
function data(id: string, value: unknown): Markup {
  return script(JSON.stringify(value).replaceAll("<", "\\u003c"), ` type="application/json" id="${id}"`);
}

/** The policy lets the page run its own script, and its worker a user's rules, and load nothing. */
export function explorerDocument(
  { page, worker }: Programs,
  contents: Contents,
  { generator, home }: Place = { generator: EXPLORER_MARK },
): string {
  const hash = createHash("sha256").update(page).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval' data:; worker-src blob: data:; connect-src data:; style-src 'unsafe-inline'; img-src data:`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${generator}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>nimber</title>
<link rel="icon" href="data:,">
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><div><b>nimber</b><h1 id="title">Explorer</h1><span id="summary"></span>${home && markup`<a href="${home}">Report</a>`}</div></header>
<main>
<noscript><p>This page needs JavaScript.</p></noscript>
<p id="error" role="alert"></p>
<p id="verdict" role="status"></p>
<div id="controls">
<button id="undo" aria-keyshortcuts="u">Undo</button>
<button id="restart">Restart</button>
<button id="machine" aria-keyshortcuts="m">Machine moves</button>
<label><input id="answers" type="checkbox"> Machine answers</label>
<label title="Whoever cannot move wins"><input id="misere" type="checkbox"> Misère</label>
<button id="search">Stop</button>
</div>
<p id="news"><span id="machine-says" role="status"></span> <span id="state" role="status"></span> <span id="progress"></span></p>
<div id="play" hidden>
<section>
<div id="picture" tabindex="-1"></div>
<ol id="line" aria-label="The moves so far"></ol>
<div id="sum"><h2>Components</h2><p id="sum-rule" class="note"></p><ul id="components"></ul></div>
<p class="note">A move shows the value that it leaves: ★0 wins, &gt;0 loses, ? is unknown. The address of this page holds the line of play. Keys: arrows and Enter on the board, U to undo, M for the machine's move.</p>
</section>
<section>
<h2>Moves</h2>
<form id="by-name"><p id="unlisted" class="note"></p><p><input id="name" size="12" required aria-label="A move's name" placeholder="a move's name"> <button>Play</button></p></form>
<ul id="moves"></ul>
</section>
</div>
</main>
${data("contents", contents)}
${data("worker", worker)}
${script(page)}
</body>
</html>
`.text;
}
