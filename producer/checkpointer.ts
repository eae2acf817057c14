import { condenseFindings } from "../games/solvers/graph-findings.js";
import type { Queue, Topic } from "../queue/queue.js";
import type { Checkpoints } from "../store/cache/checkpoints.js";

/** A kill loses at most this much of a hard position's work, and what was too cheap to keep. */
const SAVE_MS: number = 15_000;
const CHECKPOINT_BYTES: number = 8 * 2 ** 20;

/** Opens a hard position's topic, and boils what its solvers write there down to a checkpoint. */
export class Checkpointer {
  /** Whether there was a checkpoint to begin from. */
  readonly resumed: boolean;
  private readonly topic: Topic;
  private findings: Uint8Array[] = [];
  private newBytes: number = 0;
  private savedAt: number = Date.now();

  constructor(
    queue: Queue,
    topicName: string,
    private readonly position: string,
    private readonly checkpoints: Checkpoints | undefined,
  ) {
    this.topic = queue.openTopic(topicName, (chunks) => this.add(chunks));
    const stored = checkpoints?.load(position);
    this.resumed = stored !== undefined;
    if (stored === undefined) return;
    this.findings = [stored];
    this.topic.setCheckpoint(stored);
  }

  saveIfDue(): void {
    if (Date.now() - this.savedAt >= SAVE_MS) this.topic.setCheckpoint(this.save());
  }

  async close(solved: boolean): Promise<void> {
    await this.topic.close();
    if (solved) this.checkpoints?.drop(this.position);
    else if (this.findings.length > 0) this.save();
  }

  private add(chunks: readonly Uint8Array[]): void {
    if (this.checkpoints === undefined) return;
    this.findings.push(...chunks);
    for (const chunk of chunks) this.newBytes += chunk.length;
    if (this.newBytes > 2 * CHECKPOINT_BYTES) this.condense();
  }

  private condense(): Uint8Array {
    this.findings = [condenseFindings(this.findings, CHECKPOINT_BYTES)];
    this.newBytes = 0;
    return this.findings[0];
  }

  private save(): Uint8Array {
    const bytes = this.condense();
    this.checkpoints?.save(this.position, bytes);
    this.savedAt = Date.now();
    return bytes;
  }
}
