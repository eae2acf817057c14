import type { Counterexample } from "../../games/claims/engine/check-cases.js";
import type { Printed } from "../../games/claims/engine/wire.js";
import { claims } from "../../games/claims/registry.js";
import { cyclePower } from "../../games/claims/support/rows.js";
import type { Verdict } from "../../games/claims/verdict.js";
import { describedGraph } from "../../games/claims/wythoff-move-graph.js";
import type { Params } from "../../games/families/family.js";
import { familyNamed } from "../../games/families/registry.js";
import { decodeGraph, encodeGraph } from "../../games/formats/graph6.js";
import type { Graph } from "../../games/graph/graph.js";
import { InputError } from "../../games/input-error.js";
import { defaultContext } from "../../games/solvers/context.js";
import { strongProduct } from "../../games/theory/products.js";
import { type Figure, moveFigure, plainFigure } from "../drawing/figure.js";
import { type Content, type Markup, markup } from "../drawing/markup.js";
import { isDrawable, toSvg } from "../drawing/svg.js";
import { playLink, urlOf } from "./explorer.js";
import { badge, nothingYet, type Page, plural } from "./page.js";

const FIGURES: readonly (readonly [title: string, family: string, params: Params])[] = [
  ["Figure 1. Chomp on a 2 × 4 bar", "chomp", { rows: 2, cols: 4 }],
  ["Figure 3. Cram on 2 × 5", "cram", { rows: 2, cols: 5 }],
  ["Figure 4. Cram on 3 × 6", "cram", { rows: 3, cols: 6 }],
  ["Figure 5. The strong product of P3 and P4", "king", { rows: 3, cols: 4 }],
  ["Figure 10. The trimino game, .007, on 11 squares", "octal", { code: ".007", n: 11 }],
];

/** The paper's move-graphs. They are small, and solved on the spot. */
async function paperFigures(): Promise<Markup[]> {
  const cards: Markup[] = [];
  for (const [title, name, params] of FIGURES) {
    const family = familyNamed(name);
    const moveGraph = family.moveGraph?.(params);
    if (moveGraph === undefined) throw new Error(`${name} has no move-graph`);
    const { grundy } = await family.solve(params, defaultContext());
    const figure = moveFigure(title, moveGraph, grundy, await family.winningMoves(params, defaultContext()));
    cards.push(
      markup`<figure class="card"><h3>${title}</h3>${toSvg(figure, false)}<figcaption>${figure.caption} ${playLink(urlOf(family, params))}</figcaption></figure>\n`,
    );
  }
  return cards;
}

/** A verdict holds a graph as a string, and graph6 is strict enough that other text hardly ever reads as one. */
function asGraph(value: unknown): Graph | undefined {
  try {
    return typeof value === "string" ? decodeGraph(value) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function fields(record: Printed): Content {
  return Object.entries(record).map(
    ([name, value], at) =>
      markup`${at > 0 && ", "}<span class="field">${name} = <code>${typeof value === "string" ? value : JSON.stringify(value)}</code></span>`,
  );
}

/** A figure, and where its domination game is played. */
type Playable = Figure & { readonly url: string };

function asGraphGame(name: string, graph: Graph): Playable {
  return { ...plainFigure(name, graph), url: urlOf(familyNamed("graph"), { graph: encodeGraph(graph) }) };
}

function graphsIn(record: Printed): Playable[] {
  return Object.entries(record).flatMap(([name, value]) => {
    const graph = asGraph(value);
    return graph ? [asGraphGame(name, graph)] : [];
  });
}

/** The paper's claims whose cases name a graph by numbers, or by its factors. */
function namedGraphs(claim: string, instance: Printed): Playable[] {
  const { n, k, a, b, firstIndex } = instance as Readonly<Record<string, number>>;
  if (claim === "theorem-3")
    return [{ ...plainFigure(`C(${n},${k})`, cyclePower(n, k)), url: urlOf(familyNamed("cycle"), { n, k }) }];
  if (claim === "wythoff-move-graph")
    return [asGraphGame(`the paper's graph for (${a},${b})`, describedGraph(a, b))];
  if (claim.startsWith("lemma-1")) {
    const [g1, g2] = [instance.g1, instance.g2].map(asGraph);
    return g1 && g2 ? [asGraphGame("their strong product", strongProduct(g1, g2))] : [];
  }
  const [game, params] = [familyNamed("trimino-row"), { n, "first-index": firstIndex }];
  const row = claim === "figure-9" && game.moveGraph?.(params);
  const title = "the move-graph of the row, with triminoes";
  return row ? [{ ...row, title, winning: new Set(), url: urlOf(game, params) }] : [];
}

function counterexample(claim: string, heading: string, found: Counterexample): Markup {
  const figures = [
    ...graphsIn(found.counterexample),
    ...namedGraphs(claim, found.counterexample),
    ...graphsIn(found.observed),
  ].map(
    (figure) =>
      markup`<figure>${isDrawable(figure.graph) && toSvg(figure, false)}<figcaption>${figure.title}: ${playLink(figure.url, "play its domination game")}</figcaption></figure>`,
  );
  const observed = markup`<p class="note">A second computation confirms ${fields(found.observed)}.</p>`;
  return markup`<div class="found"><p><b>${heading}:</b> ${fields(found.counterexample)}</p>
<div class="figures">${figures}</div>${Object.keys(found.observed).length > 0 && observed}</div>`;
}

function verdictCard(verdict: Verdict): Markup {
  const { claim, statement, range, cases, reason, observed = {}, restricted = {} } = verdict;
  const smallest =
    verdict.counterexample &&
    counterexample(claim, "Smallest counterexample", { counterexample: verdict.counterexample, observed });
  const kinds = Object.entries(restricted).map(([kind, found]) =>
    found
      ? counterexample(claim, `Smallest counterexample (${kind})`, found)
      : markup`<p class="found">The range holds no counterexample of this kind: ${kind}.</p>`,
  );
  return markup`<section class="card"><h3>${claim} ${badge(verdict.verdict)}</h3><p>${statement}</p>
<p class="note">${plural(cases, "case")}; range: ${range}.${reason && ` ${reason}`}</p>${smallest}${kinds}</section>\n`;
}

/** The paper's order; a user's own claims follow. */
function rank({ claim }: Verdict): number {
  const index = claims.findIndex(({ id }) => id === claim);
  return index < 0 ? claims.length : index;
}

export async function paperPage(stored: readonly Verdict[]): Promise<Page> {
  const verdicts = stored.toSorted((a, b) => rank(a) - rank(b));
  const figures = await paperFigures();
  const group = (title: string, belongs: (verdict: Verdict) => boolean): Content =>
    verdicts.some(belongs) &&
    markup`<h2>${title}</h2><div class="cards">${verdicts.filter(belongs).map(verdictCard)}</div>`;
  return {
    file: "paper.html",
    title: "The paper",
    body: markup`<p class="lead">The claims of Duchêne, Gravier and Mhalla, “Combinatorial graph games”, checked case by case. A claim that <b>holds</b> does so over the stated range; that is not a proof.</p>
${verdicts.length === 0 && nothingYet("verdicts", "verify")}
${group("Refuted", ({ verdict }) => verdict === "refuted")}
${group("Undecided", ({ verdict }) => verdict !== "refuted" && verdict !== "holds")}
${group("Holding", ({ verdict }) => verdict === "holds")}
<h2>Move-graphs</h2>
<p class="lead">A vertex is a move. Picking it deletes it and every move that it rules out: its neighbours, or the heads of its arcs.</p>
<div class="cards">${figures}</div>`,
  };
}
