import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Catalogue } from "../../games/definitions/catalogue.js";
import { CONVENTIONS, type Convention, nameInKey } from "../../games/definitions/identity.js";
import { InputError } from "../../games/input-error.js";
import { listVerdicts } from "../../store/claims/verdicts.js";
import { hasPositions } from "../../store/positions/read-positions.js";
import { runsAsTheyStand } from "../../store/runs/runs.js";
import { listPeriods } from "../../store/sequences/periods.js";
import { storedSequences } from "../../store/sequences/read-sequences.js";
import type { Store } from "../../store/store.js";
import { type Content, type Markup, markup } from "../drawing/markup.js";
import { explorerDocument } from "../explorer/document.js";
import { writeWhole } from "../write-file.js";
import { EXPLORER_FILE, type Explorer, openerOf } from "./explorer.js";
import { familyPage } from "./family-page.js";
import {
  CONVENTION_WORDS,
  count,
  documentOf,
  GENERATOR,
  nothingYet,
  type Page,
  plural,
  tiles,
} from "./page.js";
import { paperPage } from "./paper-page.js";
import { periodsPage } from "./periods-page.js";
import { runsPage } from "./runs-page.js";
import { sequencePage } from "./sequence-page.js";
import { STYLE } from "./style.js";

export interface WrittenReport {
  /** The page to open. */
  readonly index: string;
  readonly pages: number;
}

/** The longest sequences are shown on the front page; the page of periods leads to them all. */
const FRONT_SEQUENCES: number = 4;

/** An empty page holds nobody's work, and may be what a full disk left of ours. */
function isOurs(page: string): boolean {
  return page === "" || page.includes(GENERATOR.text);
}

/** Makes the folder, and gives the pages of an earlier report in it. Other people's files are never written over. */
function prepare(folder: string): string[] {
  try {
    mkdirSync(folder, { recursive: true });
    const pages = readdirSync(folder).filter((file) => file.endsWith(".html"));
    const ours = pages.filter((file) => isOurs(readFileSync(join(folder, file), "utf8")));
    const foreign = pages.find((file) => !ours.includes(file));
    const inTheWay = foreign ?? (ours.length === 0 && existsSync(join(folder, "style.css")) && "style.css");
    if (inTheWay) throw new Error(`it holds ${inTheWay}, which is not part of a nimber report`);
    return ours;
  } catch (error) {
    throw new InputError(`--out ${folder}: ${(error as Error).message}`);
  }
}

function frontCard({ file, title }: Page, note: Content, preview: Content): Markup {
  return markup`<section class="card"><h3><a href="${file}">${title} →</a></h3><p class="note">${note}</p>${preview}</section>\n`;
}

/** One page at a time, so that only the front page's small pictures are held. */
async function* pagesOf(store: Store, catalogue: Catalogue, explorer: Explorer): AsyncGenerator<Page> {
  const [sequences, periods, verdicts] = [
    storedSequences(store, catalogue.keys),
    listPeriods(store, catalogue.keys),
    listVerdicts(store, catalogue.games),
  ];
  const totals = { values: 0, unsolved: 0, heaps: 0 };

  const familyCards: Record<Convention, Markup[]> = { normal: [], misere: [] };
  const families = CONVENTIONS.flatMap((convention) => catalogue.under(convention).games);
  for (const family of families.filter(({ key }) => hasPositions(store, key))) {
    const page = await familyPage(store, family, openerOf(family, explorer));
    const { rows, solved } = page.count;
    totals.values += solved;
    totals.unsolved += rows - solved;
    const note = `${page.summary} ${plural(solved, "value")}${rows > solved ? `, ${count(rows - solved)} unsolved` : ""}.`;
    familyCards[family.convention].push(frontCard(page, note, page.preview));
    yield page;
  }

  const sequenceCards: Markup[] = [];
  const drawn = sequences.filter(({ first, length }) => length > first).sort((a, b) => b.length - a.length);
  for (const sequence of drawn) {
    const page = sequencePage(store, sequence);
    totals.heaps += sequence.length - sequence.first;
    if (sequenceCards.length < FRONT_SEQUENCES)
      sequenceCards.push(frontCard(page, page.verdict, page.preview()));
    yield page;
  }

  yield periodsPage(
    periods,
    listPeriods(store, catalogue.under("misere").keys),
    drawn.map(({ game, params }) => ({ family: nameInKey(game), params })),
  );
  yield await paperPage(verdicts);
  yield runsPage(runsAsTheyStand(store));
  const headline = tiles({
    "positions solved": totals.values,
    unsolved: totals.unsolved,
    "values in sequences": totals.heaps,
    "periods proved": periods.filter(({ status }) => status === "proved").length,
    "claims checked": verdicts.length,
    "claims refuted": verdicts.filter(({ verdict }) => verdict === "refuted").length,
  });
  const more = markup`<p><a href="periods.html">All ${plural(drawn.length, "sequence")} →</a></p>`;
  const { normal, misere } = familyCards;
  const section = (convention: Convention): Markup =>
    markup`<h2>${CONVENTION_WORDS[convention]}</h2><div class="cards packed">${familyCards[convention]}</div>`;
  yield {
    file: "index.html",
    title: "Grundy values",
    body: markup`<p class="lead">Exact values of impartial games. The second player wins just when the value is 0.</p>
${headline}
${normal.length + misere.length + drawn.length === 0 && nothingYet("values", "sweep cram --rows 3..5 --cols 3..7")}
${normal.length > 0 && section("normal")}
${drawn.length > 0 && markup`<h2>Sequences, in normal play</h2><div class="cards">${sequenceCards}</div>${more}`}
${misere.length > 0 && section("misere")}`,
  };
}

export async function writeReport(
  store: Store,
  catalogue: Catalogue,
  folder: string,
  explorer: Explorer,
): Promise<WrittenReport> {
  const earlier = prepare(folder);
  const written = new Set<string>();
  for await (const page of pagesOf(store, catalogue, explorer)) {
    writeWhole(join(folder, page.file), documentOf(page).text);
    written.add(page.file);
  }
  const contents = { games: explorer.games, opening: { misere: false, after: [] } };
  const inReport = { generator: GENERATOR, home: "index.html" };
  writeWhole(join(folder, EXPLORER_FILE), explorerDocument(explorer.programs, contents, inReport));
  written.add(EXPLORER_FILE);
  writeWhole(join(folder, "style.css"), STYLE);
  for (const file of earlier) if (!written.has(file)) rmSync(join(folder, file));
  return { index: join(folder, "index.html"), pages: written.size };
}
