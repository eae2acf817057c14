// Checks certificates on disk, and holds a dataset's rows to them. With the checker it makes up the file check.mjs.
import { createReadStream, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { isDeepStrictEqual } from "node:util";
import {
  type FindRules,
  type Proved,
  provedBy,
  type Statement,
} from "../../games/certificates/checker/check.js";
import { demand, type Fields, Rejection } from "../../games/certificates/checker/demand.js";
import { describeStatement } from "../../games/certificates/checker/words.js";

export type Checked = { readonly file: string } & (
  | ({ readonly valid: true } & Statement)
  | { readonly valid: true; readonly rows: number; readonly certified: number }
  | { readonly valid: false; readonly reason: string }
);

/** The rows of several sequences may take turns. */
const KEPT_PROOFS: number = 128;

/** Beside the parameters. */
const OTHER_COLUMNS: readonly string[] = [
  "convention",
  "grundy",
  "outcome",
  "genus",
  "certified",
  "certificate",
];

export function linesOf(file: string): string[] {
  // TextDecoder drops a byte-order mark.
  return new TextDecoder().decode(readFileSync(file)).trimEnd().split("\n");
}

/** A failure of any kind is a result, so that it hides no other file's. */
async function attempt(file: string, work: () => Promise<object> | object): Promise<Checked> {
  try {
    return { file, valid: true, ...(await work()) } as Checked;
  } catch (error) {
    return { file, valid: false, reason: (error as Error).message };
  }
}

export function checkFile(file: string, findRules?: FindRules): Promise<Checked> {
  return attempt(file, () => provedBy(linesOf(file), findRules).statement);
}

/** Checks each table of a dataset that has certificates, or in any other folder each file that ends in .proof. */
export async function* checkFolder(folder: string, findRules?: FindRules): AsyncGenerator<Checked> {
  const listing = join(folder, "datapackage.json");
  const isDataset = existsSync(listing);
  const found: Table[] = isDataset
    ? JSON.parse(readFileSync(listing, "utf8")).resources.filter(({ certifies }: Table) => certifies)
    : readdirSync(folder).flatMap((path) => (path.endsWith(".proof") ? { path } : []));
  if (found.length === 0) yield { file: folder, valid: false, reason: "it holds no certificate" };
  for (const table of found) {
    const file = join(folder, table.path);
    yield isDataset ? attempt(file, () => checkTable(folder, table, findRules)) : checkFile(file, findRules);
  }
}

/** As datapackage.json lists it. A table of periods names no family, as each of its rows does. */
interface Table {
  readonly path: string;
  readonly certifies?: Partial<Pick<Statement, "family" | "fingerprint" | "convention">>;
}

async function checkTable(
  folder: string,
  { path, certifies }: Table,
  findRules?: FindRules,
): Promise<object> {
  const kept = new Map<string, Proved>();
  let [names, rows, certified]: [string[] | undefined, number, number] = [undefined, 0, 0];
  for await (const line of createInterface({
    input: createReadStream(join(folder, path)),
    crlfDelay: Infinity,
  })) {
    const cells = Array.from(`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g), ([, quoted, plain]) =>
      (quoted?.replaceAll('""', '"') ?? plain).replace(/^'/, ""),
    );
    if (names === undefined) {
      names = cells;
      continue;
    }
    const row = Object.fromEntries(names.flatMap((name, at) => (cells[at] ? [[name, cells[at]]] : [])));
    rows++;
    if (row.certified === "false") continue;
    try {
      demand(/^certificates\/[\w.,-]+$/.test(row.certificate), "it names no certificate");
      const proved = kept.get(row.certificate) ?? provedBy(linesOf(join(folder, row.certificate)), findRules);
      if (kept.set(row.certificate, proved).size > KEPT_PROOFS)
        kept.delete(kept.keys().next().value as string);
      holdRow(row, { family: row.family, ...certifies }, proved);
    } catch (error) {
      throw new Rejection(`line ${rows + 1}: ${row.certificate}: ${(error as Error).message}`);
    }
    certified++;
  }
  return { rows, certified };
}

function holdRow(row: Readonly<Record<string, string>>, game: Fields, { statement, grundyOf }: Proved): void {
  demand(
    statement.family === game.family && statement.convention === game.convention,
    "it is a proof about another game",
  );
  if ("params" in row && "family" in row) {
    const { period, preperiod, saltus = 0, params } = statement;
    const claimed = [
      Number(row.period),
      Number(row.preperiod),
      Number(row.saltus ?? 0),
      JSON.parse(row.params),
    ];
    demand(isDeepStrictEqual(claimed, [period, preperiod, saltus, params]), "it proves another period");
    return;
  }
  demand(statement.fingerprint === game.fingerprint, "it is a proof about other rules");
  const { grundy, outcome } = row;
  const cells = Object.entries(row).filter(([name]) => !OTHER_COLUMNS.includes(name));
  const params = cells.map(([name, cell]) => [
    name,
    typeof statement.params[name] === "string" ? cell : JSON.parse(cell),
  ]);
  const value = grundyOf(Object.fromEntries(params));
  demand(value !== undefined, "it is a proof about another position");
  demand(grundy === String(value) && outcome === (value === 0 ? "P" : "N"), `it proves the value ${value}`);
}

export function describeChecked(result: Checked): string {
  if (!result.valid) return `${result.file}: rejected: ${result.reason}`;
  if ("family" in result) return `${result.file}: proves that ${describeStatement(result)}`;
  return `${result.file}: ${result.certified} of ${result.rows} rows are certified, and their proofs hold`;
}
