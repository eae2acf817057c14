import { randomUUID } from "node:crypto";
import type { Game } from "../../games/definitions/game.js";
import type { Chunk } from "../../games/sequences/chunk.js";
import type { Recurrence } from "../../games/sequences/recurrence.js";
import type { Piece, SequenceJob, SequenceResult, SequenceTask } from "../../queue/jobs/sequence.js";
import type { Delivery, RunOptions, SharedBlob } from "../../queue/queue.js";
import { type Conflict, describeConflict } from "../../store/conflicts.js";
import { savePeriod } from "../../store/sequences/periods.js";
import { chunksOf, type Maker } from "../../store/sequences/read-sequences.js";
import { listSequence, saveChunk, saveProof } from "../../store/sequences/save-sequences.js";
import type { RunContext } from "../run-context.js";

/** The games of a run that have one standard form. */
export interface Games {
  readonly game: Pick<Game, "key" | "file">;
  readonly standard: string;
  readonly members: readonly Recurrence[];
  /** The values below this n are wanted. */
  readonly limit: number;
  /** Whether the heaps beyond a proof are wanted too. */
  readonly pastProof: boolean;
}

/** How long a job works. Ctrl-C loses no more than the jobs in hand. */
export interface Pace {
  readonly milliseconds: number;
  /** The most heaps in a job, where that is to be less than a chunk. */
  readonly heaps?: number;
}

/** A job's answer, with the id of the piece that it made. */
export interface Made extends Delivery<SequenceResult> {
  readonly id: string;
}

/** The store has another value. It has entered the conflict, and nothing more can be added to this sequence. */
export class SequenceConflict extends Error {
  override readonly name: string = "SequenceConflict";
}

export function heapsIn(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { count }) => sum + count, 0);
}

function chunkOf({ chunk }: SequenceResult): Chunk | undefined {
  return (
    chunk && {
      ...chunk,
      data: Buffer.from(chunk.data, "base64"),
      state: chunk.state === undefined ? null : Buffer.from(chunk.state, "base64"),
    }
  );
}

/** One standard form while a run works on it: sends its jobs, serves its heaps to them, and stores the answers. */
export class SequenceWork {
  /** The heaps that are stored. */
  readonly pieces: Piece[] = [];
  /** How many heaps of the standard form are wanted. */
  readonly target: number;
  /** With fewer heaps than this there can be no proof. */
  nextSearch: number = 0;
  finished: boolean = false;
  /** Set if there are no values to be had: why a chain's shapes do not close, or null if the time ran out first. */
  obstacle: string | null | undefined;
  /** Time in jobs that each need the one before, and in those that need not wait. */
  readonly seconds: { sequential: number; parallel: number } = { sequential: 0, parallel: 0 };
  private readonly blobs: Map<string, SharedBlob[]> = new Map();

  constructor(
    readonly games: Games,
    readonly context: RunContext,
    private readonly pace: Pace,
    private readonly onStored: (length: number) => void,
  ) {
    this.target = Math.max(...games.members.map((member) => member.lengthFor(games.limit)));
    for (const chunk of chunksOf(context.store, games.standard, 0, this.target)) {
      this.pieces.push(this.share(randomUUID(), chunk));
    }
  }

  get length(): number {
    return heapsIn(this.pieces);
  }

  async send(
    task: SequenceTask,
    prefix: readonly Piece[],
    to: number,
    options: RunOptions<SequenceResult>,
  ): Promise<Made> {
    const { milliseconds, heaps = Infinity } = this.pace;
    const id = randomUUID();
    const delivery = await this.context.queue.run<SequenceJob>(
      "sequence",
      {
        ...task,
        family: this.games.game.key,
        file: this.games.game.file,
        params: this.games.members[0].params,
        timeLimitMs: this.context.budget.timeLimitMs,
        prefix: [...prefix],
        id,
        to: Math.min(to, heapsIn(prefix) + heaps),
        milliseconds,
        memoryBytes: this.context.budget.memoryBytes,
      },
      options,
    );
    return { ...delivery, id };
  }

  /** Computes and stores exact values towards `to`. With nothing to compute, it only looks for the period. */
  async extend(to: number, signal?: AbortSignal): Promise<SequenceResult> {
    const { limit } = this.games;
    const members = this.games.members.map(({ params }) => params);
    const first = this.length;
    let conflict: Conflict | undefined;
    const made = await this.send(
      { task: "extend", nextSearch: this.nextSearch, target: this.target, members, limit },
      this.pieces,
      to,
      {
        signal,
        commit: (delivery) => {
          conflict = this.save(first, delivery);
        },
      },
    );
    if (conflict !== undefined) throw new SequenceConflict(describeConflict(conflict));
    const { result } = made;
    this.seconds[result.chunk ? "sequential" : "parallel"] += made.seconds;
    this.nextSearch = result.nextSearch as number;
    if (result.lacksRecurrence) this.obstacle = result.records?.[0].reason ?? null;
    else if (result.records !== undefined) this.finished = true;
    else if (result.chunk !== undefined) this.pieces.push(this.serve(made));
    return result;
  }

  /** Stores a speculated piece, which must be the next one. */
  accept(piece: Piece, guess: Made, check: Made): void {
    const conflict = this.context.commit(() => this.save(this.length, guess, check));
    if (conflict !== undefined) throw new SequenceConflict(describeConflict(conflict));
    this.pieces.push(piece);
  }

  /** Makes a job's heaps available to later jobs. */
  serve({ id, result }: Made): Piece {
    return this.share(id, chunkOf(result) as Chunk);
  }

  /** Stops serving every piece but these. */
  keepOnly(pieces: readonly Piece[]): void {
    const kept = new Set(pieces.map(({ id }) => id));
    for (const [id, blobs] of this.blobs) {
      if (kept.has(id)) continue;
      for (const blob of blobs) blob.release();
      this.blobs.delete(id);
    }
  }

  private share(id: string, { count, width, data, state }: Chunk): Piece {
    const blobs = (state ? [data, state] : [data]).map((bytes) => this.context.queue.share(bytes));
    this.blobs.set(id, blobs);
    return { id, ref: blobs[0].ref, stateRef: blobs.at(1)?.ref, count, width };
  }

  private save(
    first: number,
    { result, worker, seconds }: Delivery<SequenceResult>,
    check?: Made,
  ): Conflict | undefined {
    const { store, runId } = this.context;
    const { game, standard, members, limit, pastProof } = this.games;
    const by: Maker = { workerId: this.context.workerId(worker), solverVersion: worker.solverVersion };
    const chunk = chunkOf(result);
    let conflict: Conflict | undefined;
    if (chunk !== undefined) {
      conflict = saveChunk(store, standard, first, chunk, {
        ...by,
        verifierId: check ? this.context.workerId(check.worker) : null,
        runId,
        seconds: seconds + (check?.seconds ?? 0),
        computedAt: Date.now(),
      });
      if (conflict === undefined) this.onStored(first + chunk.count);
    }
    if (result.proof !== undefined) conflict ??= saveProof(store, standard, result.proof, by);
    for (const [at, record] of (result.records ?? []).entries())
      conflict ??= savePeriod(store, { family: game.key, params: members[at].params, ...record }, by);
    if (conflict !== undefined) return conflict;
    for (const [at, member] of result.lacksRecurrence ? [] : members.entries()) {
      const read = pastProof ? undefined : result.records?.[at].computed;
      listSequence(store, { ...member, game: game.key }, read === undefined ? limit : member.first + read);
    }
    return undefined;
  }
}
