import { createHash } from "node:crypto";
import { nameInKey } from "../../games/definitions/identity.js";
import { describeFixed } from "../../games/families/describe.js";
import type { Params } from "../../games/families/family.js";
import { isRare } from "../../games/octal/sparse-space.js";
import type { PeriodRecord } from "../../games/periods/record.js";
import { findPeriod } from "../../store/sequences/periods.js";
import { findProof, readHeaps, type StoredSequence } from "../../store/sequences/read-sequences.js";
import type { Store } from "../../store/store.js";
import { type Content, markup } from "../drawing/markup.js";
import { badge, count, type Page, plural, tiles } from "./page.js";
import { COMMON, RARE, Scatter, scatterPlot } from "./scatter.js";

const OPENING_HEAPS: number = 200;
const PREVIEW_WIDTH: number = 500;

export interface SequencePage extends Page {
  readonly verdict: Content;
  preview(): Content;
}

/** A game's name, and its fixed parameters. */
export interface NamedSequence {
  readonly family: string;
  readonly params: Params;
}

export function sequenceTitle({ family, params }: NamedSequence): string {
  return `${family} ${describeFixed(params)}`.trim();
}

/** The dot keeps it apart from every other kind of page, whatever the game is called. */
export function sequenceFile({ family, params }: NamedSequence): string {
  const fixed = describeFixed(params)
    .replace(/^\./, "0.")
    .replace(/[^\w.-]/g, "_");
  const short = fixed.length > 100 ? createHash("sha256").update(fixed).digest("hex") : fixed;
  return /^\d\./.test(fixed) ? `${family}-${short}.html` : `${family}.sequence${short && "-"}${short}.html`;
}

function verdictOf(record: PeriodRecord | undefined, unit: string): Content {
  if (record === undefined) return "Its period has not been looked for.";
  const { status, period, preperiod, saltus, computed } = record;
  if (period === null || preperiod === null) return `No period is proved by ${plural(computed, unit)}.`;
  return markup`${badge(status)} period ${count(period)},${!!saltus && ` adding ${count(saltus)} each time,`} from ${unit === "heap" ? "heap" : "n ="} ${count(preperiod)} on.`;
}

/** Reads the heaps twice, in chunks: once for the height of the plot, once to mark it. */
function scatterOf(
  store: Store,
  { name: code, first: least }: StoredSequence,
  heaps: number,
  record: PeriodRecord | undefined,
): Scatter {
  let largest = 0;
  for (const { values } of readHeaps(store, code, 0, heaps)) {
    for (let at = 0; at < values.length; at++) if (values[at] > largest) largest = values[at];
  }
  const scatter = new Scatter(least, heaps - 1, largest);
  const space = record?.mask ? { mask: record.mask, flipped: record.flipped ?? "none" } : undefined;
  for (const { first, values } of readHeaps(store, code, 0, heaps)) {
    for (let at = 0; at < values.length; at++) {
      scatter.add(first + at, values[at], space && isRare(space, first + at, values[at]) ? RARE : COMMON);
    }
  }
  return scatter;
}

export function sequencePage(store: Store, sequence: StoredSequence): SequencePage {
  const { game, params, standard, first: least, length } = sequence;
  const named = { family: nameInKey(game), params };
  const unit = least === 0 ? "heap" : "cell";
  const flags = Object.entries(params).map(([name, value]) => ` --${name} ${value}`);
  // Far past its proof a periodic sequence shows nothing new, and the period would shrink to a line.
  const proof = findProof(store, standard);
  const heaps = Math.min(length, proof ? 2 * (proof.preperiod + proof.period) + OPENING_HEAPS : length);
  const record = findPeriod(store, game, params);
  const { period, preperiod, mask, flipped = "none", rareCount, lastRare } = record ?? {};
  const whole = scatterOf(store, sequence, heaps, record);
  const section = (title: string, scatter: Scatter): Content =>
    markup`<section class="card"><h3>${title}</h3>${scatterPlot(scatter, unit === "heap" ? unit : "n", record)}</section>\n`;
  // The rare heaps of a long sequence crowd at its start.
  const rareStretch = Math.ceil(1.25 * (lastRare ?? 0));
  const closer = [rareStretch, OPENING_HEAPS].filter((first) => first >= OPENING_HEAPS && 4 * first <= heaps);
  const flip = flipped === "none" ? "" : ` (for ${flipped} heaps, an odd number)`;
  const rarity = markup`<p class="note">A value is rare if it has an even number of the bits of the mask 0x${mask?.toString(16)}${flip}. Rare heaps are counted among the first ${count(record?.computed ?? 0)}.</p>`;
  return {
    file: sequenceFile(named),
    title: sequenceTitle(named),
    verdict: verdictOf(record, unit),
    preview: (): Content => scatterPlot(whole, unit === "heap" ? unit : "n", record, PREVIEW_WIDTH),
    body: markup`<p class="lead">${verdictOf(record, unit)}</p>
${tiles({ [`${unit}s`]: length - least, period, preperiod, "largest value": whole.largest, "rare heaps": rareCount, "last rare heap": lastRare })}
${section(heaps < length ? `The first ${count(heaps - least)} ${unit}s; the rest follow from the period` : `Every stored ${unit}`, whole)}
${closer.map((first) => section(`The first ${count(first - least)} ${unit}s`, scatterOf(store, sequence, first, record)))}
${!!mask && rarity}
<p class="note">Every value: <code>nimber table ${named.family}${flags}</code></p>`,
  };
}
