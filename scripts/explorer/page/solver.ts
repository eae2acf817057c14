import type { Address } from "../address.js";
import type { Contents, Reply, Request } from "../messages.js";

/** A worker that is this slow to turn to a new position is deep in a search that lets no message in. */
const PATIENCE_MS: number = 250;

/** The page's worker. It is kept from move to move, for what its table holds, and replaced if it does not listen. */
export class Solver {
  private readonly url: string;
  private worker: Worker | undefined;
  private id: number = 0;
  private isBusy: boolean = false;
  private impatience: ReturnType<typeof setTimeout> | undefined;

  constructor(
    code: string,
    private readonly contents: Contents,
    private readonly hear: (reply: Reply) => void,
  ) {
    this.url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  }

  /** Nothing more is heard of any earlier position. */
  analyse(address: Address): void {
    clearTimeout(this.impatience);
    if (this.isBusy) {
      this.impatience = setTimeout(() => {
        this.stop();
        this.analyse(address);
      }, PATIENCE_MS);
    }
    this.isBusy = true;
    this.worker ??= this.start();
    this.worker.postMessage({ id: ++this.id, address } satisfies Request);
  }

  stop(): void {
    clearTimeout(this.impatience);
    this.worker?.terminate();
    [this.worker, this.isBusy] = [undefined, false];
    this.id++;
  }

  private start(): Worker {
    const worker = new Worker(this.url);
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.receive(data);
    worker.onerror = ({ message = "the solver has stopped" }): void =>
      this.receive({ id: this.id, type: "error", message });
    worker.postMessage(this.contents);
    return worker;
  }

  private receive(reply: Reply): void {
    if (reply.id !== this.id) return;
    clearTimeout(this.impatience);
    // After a fault the worker's tables are suspect.
    if (reply.type === "error") this.stop();
    if (reply.type === "values" && reply.isLast) this.isBusy = false;
    this.hear(reply);
  }
}
