// The certificates of a dataset, and the columns that tie each row to its own.
import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Certifier, proofGroupOf } from "../../games/certificates/certify.js";
import type { Proved } from "../../games/certificates/checker/check.js";
import { OutOfReach, TooLarge } from "../../games/certificates/proof.js";
import { MAX_CERTIFIED_HEAPS } from "../../games/certificates/sequence-steps.js";
import type { Game } from "../../games/definitions/game.js";
import { describeParams } from "../../games/families/describe.js";
import type { Params, ParamValue } from "../../games/families/family.js";
import type { PeriodRecord } from "../../games/periods/record.js";
import { certificateName, certificateText, fileStem } from "../certificate-file.js";
import type { TableRow } from "../table/row.js";
import { CERTIFICATES, CHECKER, type DatasetFolder, DIGESTS } from "./folder.js";
import type { Resource, SchemaField } from "./resource.js";

export const CERTIFICATE_FIELDS: readonly SchemaField[] = [
  { name: "certified", type: "boolean", description: `whether ${CHECKER} proves the row from the rules` },
  { name: "certificate", type: "string", description: "the file that holds the proof" },
];

export interface Certifying {
  readonly certify: Certifier;
  /** The checker's source, as one file. */
  readonly checker: string;
}

interface Written extends Proved {
  readonly path: string;
}

/** Rows that one certificate serves: that of the position with the largest of their sizes. */
interface Group {
  readonly largest: Record<string, ParamValue>;
  rowsLeft: number;
  made?: Written | OutOfReach;
}

export class Certificates {
  /** Rows whose certificate proves something else than the store holds. */
  readonly contradictions: string[] = [];
  private readonly groups: Map<string, Group> = new Map();
  private lacking: { count: number; first: string } = { count: 0, first: "" };

  constructor(
    private readonly folder: DatasetFolder,
    private readonly certifying: Certifying,
    private readonly signal?: AbortSignal,
  ) {
    folder.append(CHECKER, certifying.checker);
    folder.append(DIGESTS, "");
  }

  get resources(): Resource[] {
    return [
      {
        path: CHECKER,
        description: "the checker, for Node 20 or later",
        format: "js",
        mediatype: "text/javascript",
      },
      {
        path: DIGESTS,
        description: "the certificates, with their hashes",
        format: "txt",
        mediatype: "text/plain",
      },
    ];
  }

  /** Must see all of a game's rows before `ofRow` sees any. */
  expect(game: Game, rows: readonly TableRow[]): void {
    for (const { params, grundy } of rows) {
      const name = grundy === null ? undefined : proofGroupOf(game, params);
      if (name === undefined) continue;
      const group = this.groups.get(name) ?? { largest: { ...params }, rowsLeft: 0 };
      this.groups.set(name, group);
      group.rowsLeft++;
      for (const [parameter, size] of Object.entries(params))
        if (typeof size === "number")
          group.largest[parameter] = Math.max(size, Number(group.largest[parameter]));
    }
  }

  /** The path of the row's certificate, or null. */
  async ofRow(game: Game, { params, grundy }: TableRow): Promise<string | null> {
    if (grundy === null) return null;
    let made = await this.ofGroup(game, params);
    if (
      made === undefined ||
      made instanceof TooLarge ||
      (!(made instanceof OutOfReach) && made.grundyOf(params) === undefined)
    )
      made = await this.write(game, params);
    if (made instanceof OutOfReach) return this.lacks(params, made.message);
    const proved = made.grundyOf(params);
    return proved === grundy ? made.path : this.contradicts(game, params, grundy, proved);
  }

  /** The same for a period. Only a sequence's own proved period has a certificate. */
  async ofPeriod(
    game: Game,
    { params, status, along, computed, ...stored }: PeriodRecord,
  ): Promise<string | null> {
    if (status !== "proved" || along !== undefined) return null;
    const made = await this.write(game, params, computed);
    if (made instanceof OutOfReach) return this.lacks(params, made.message);
    const [claimed, proved] = [stored, made.statement].map(
      ({ period, preperiod, saltus }) => `period ${period} from ${preperiod} with saltus ${saltus ?? 0}`,
    );
    return claimed === proved ? made.path : this.contradicts(game, params, claimed, proved);
  }

  /** Tells of the rows that have got no certificate since the last call. */
  reportLacking(name: string, warn: (message: string) => void): void {
    const { count, first } = this.lacking;
    if (count > 0) warn(`${name}: ${count} not certified, such as ${first}`);
    this.lacking = { count: 0, first: "" };
  }

  private async ofGroup(game: Game, params: Params): Promise<Written | OutOfReach | undefined> {
    const name = proofGroupOf(game, params);
    if (name === undefined) return undefined;
    const group = this.groups.get(name) as Group;
    group.made ??= await this.write(game, group.largest, MAX_CERTIFIED_HEAPS);
    if (--group.rowsLeft === 0) this.groups.delete(name);
    return group.made;
  }

  private async write(game: Game, params: Params, limit?: number): Promise<Written | OutOfReach> {
    await nextTurn();
    const made = await this.certifying.certify(game, params, limit);
    this.signal?.throwIfAborted();
    if (made instanceof OutOfReach) return made;
    const [path, text] = [`${CERTIFICATES}/${certificateName(game, params)}`, certificateText(made.lines)];
    this.folder.append(path, text);
    this.folder.append(DIGESTS, `${createHash("sha256").update(text).digest("hex")}  ${path}\n`);
    return { path, statement: made.statement, grundyOf: made.grundyOf };
  }

  private lacks(params: Params, reason: string): null {
    if (this.lacking.count++ === 0) this.lacking.first = `${describeParams(params)}: ${reason}`;
    return null;
  }

  private contradicts(game: Game, params: Params, stored: unknown, proved: unknown): null {
    this.contradictions.push(
      `CONFLICT: ${fileStem(game)} ${JSON.stringify(params)} is stored as ${stored}, but its certificate proves ${proved}`,
    );
    return null;
  }
}
