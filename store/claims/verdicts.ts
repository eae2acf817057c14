import type { Bounds } from "../../games/claims/claim.js";
import type { Verdict } from "../../games/claims/verdict.js";
import type { Game } from "../../games/definitions/game.js";
import type { Store } from "../store.js";

/** Where a verdict comes from. The fingerprint changes with the claim's code and with the solver's version. */
export interface Provenance {
  readonly fingerprint: string;
  readonly solverVersion: number;
  readonly computedAt: number;
  /** The keys of the user's games that the claim could ask about. */
  readonly games?: readonly string[];
}

const SELECT: string = `
  SELECT claim, verdict, cases, range, counterexample, observed, restricted, reason, statement, bounds FROM verdicts`;
const JSON_COLUMNS: readonly string[] = ["bounds", "counterexample", "observed", "restricted"];

/** Of the verdicts on a claim's latest text, the one that says most: a shallow run does not hide a deep one. */
const BEST: string = `
  SELECT claim, fingerprint, bounds FROM (
    SELECT *, row_number() OVER (
      PARTITION BY claim
      ORDER BY latest DESC, verdict = 'refuted' DESC, verdict = 'holds' DESC, reason IS NULL DESC,
               (SELECT count(*) FROM json_each(restricted) WHERE type = 'object') DESC, cases DESC,
               (SELECT sum(value) FROM json_each(bounds)) DESC, fingerprint, bounds) AS place
    FROM (SELECT *, max(computed_at) OVER (PARTITION BY claim, fingerprint) AS latest FROM verdicts
          WHERE NOT EXISTS (SELECT 1 FROM json_each(games) AS asked, json_each(@current) AS current
                            WHERE asked.value GLOB current.key || '@*' AND asked.value != current.value)))
  WHERE place = 1`;

function parse(row: Record<string, unknown>): Verdict {
  const present = Object.entries(row).filter(([, value]) => value !== null);
  return Object.fromEntries(
    present.map(([name, value]) => [name, JSON_COLUMNS.includes(name) ? JSON.parse(value as string) : value]),
  ) as Verdict;
}

/** One verdict for each claim, by its id. Those on another version of one of these users' games are left out. */
export function listVerdicts(
  store: Store,
  games: readonly Pick<Game, "name" | "key" | "file">[] = [],
): Verdict[] {
  const current = Object.fromEntries(
    games.filter(({ file }) => file !== undefined).map(({ name, key }) => [name, key]),
  );
  return store
    .sql<Record<string, unknown>>(`${SELECT} WHERE (claim, fingerprint, bounds) IN (${BEST}) ORDER BY claim`)
    .all({ current: JSON.stringify(current) })
    .map(parse);
}

export function findVerdict(
  store: Store,
  claim: string,
  fingerprint: string,
  bounds: Bounds,
): Verdict | undefined {
  const row = store
    .sql<Record<string, unknown>>(`${SELECT} WHERE claim = ? AND fingerprint = ? AND bounds = ?`)
    .get(claim, fingerprint, JSON.stringify(bounds));
  return row && parse(row);
}

/** With no provenance, the row depends on the verdict alone, as a published copy should. */
export function saveVerdict(
  store: Store,
  verdict: Verdict,
  provenance: Provenance = { fingerprint: "", solverVersion: 0, computedAt: 0 },
): void {
  const encoded = JSON_COLUMNS.map((name) => [name, JSON.stringify(verdict[name as keyof Verdict]) ?? null]);
  store
    .sql(
      `INSERT OR REPLACE INTO verdicts VALUES (@claim, @bounds, @fingerprint, @statement, @verdict, @cases, @range,
         @counterexample, @observed, @restricted, @reason, @solverVersion, @computedAt, @games)`,
    )
    .run({
      ...verdict,
      ...provenance,
      ...Object.fromEntries(encoded),
      reason: verdict.reason ?? null,
      games: JSON.stringify(provenance.games) ?? null,
    });
}
