import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import { type Progress, type Reporter, secondsLeft } from "../app/vocabulary.js";
import { count, duration, rate, share } from "./figures.js";

const FIRST_LINE_MS: number = 2000;
const LONGEST_GAP_MS: number = 60_000;
/** Work gets this long to hand itself back after a signal. */
const STOP_MS: number = 4000;
const BAR_WIDTH: number = 20;

/** A URL's credentials: its word up to the last @. They pass a space only after a colon that begins no port. */
const CREDENTIALS: RegExp = /(rediss?:\/\/)(?:[\w.-]*:(?!\d+\b)[^@]*)?\S*@/gi;

/** Keeps a line one line, keeps users' text from driving the terminal, and hides the credentials of any URL. */
export function harmless(line: string): string {
  return line
    .replace(CREDENTIALS, "$1***@")
    .replace(/\s*\n\s*/g, " ")
    .replace(/\p{Cc}/gu, "?");
}

function describe(progress: Progress): string {
  const left = secondsLeft(progress);
  const parts = [
    share(progress.done, progress.total, progress.unit),
    progress.failed > 0 && `${count(progress.failed)} unsolved`,
    progress.rate !== null && rate(progress.rate),
    left !== null && `${duration(left)} left`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Results go to stdout. Progress and logs go to stderr: a bar on a terminal, elsewhere a line now and then. */
export class Terminal implements Reporter {
  /** For commands with several runs at once, which one bar cannot show. */
  plain: boolean = !process.stderr.isTTY || process.env.TERM === "dumb";
  /** For commands whose work is the store, not the output: they go on when a pipe is closed. */
  outlivesReader: boolean = false;
  private bar: SingleBar | undefined;
  private readonly nextLines: Map<string, { at: number; gap: number }> = new Map();
  private stop: AbortController | undefined;

  /** Writes result text as it is. */
  write(text: string): void {
    if (process.stdout.isTTY) this.clearBar();
    process.stdout.write(text);
  }

  print(line: string): void {
    this.write(`${line}\n`);
  }

  log(line: string): void {
    this.clearBar();
    process.stderr.write(`${harmless(line)}\n`);
  }

  progress(progress: Progress): void {
    if (this.plain) this.showLine(progress);
    else this.showBar(progress);
  }

  end(): void {
    this.clearBar();
    this.nextLines.clear();
  }

  /** Aborted by Ctrl-C or SIGTERM. Until this is first called those end the process at once, as usual. */
  interruption(): AbortSignal {
    if (this.stop !== undefined) return this.stop.signal;
    const stop = new AbortController();
    this.stop = stop;
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.on(signal, () => {
        stop.abort(new Error(`stopped by ${signal}`));
        setTimeout(() => process.exit(1), STOP_MS).unref();
      });
    }
    return stop.signal;
  }

  private showLine(progress: Progress): void {
    const now = performance.now();
    const next = this.nextLines.get(progress.title) ?? { at: now + FIRST_LINE_MS, gap: FIRST_LINE_MS };
    if (now >= next.at) {
      this.log(`${progress.title}: ${describe(progress)}`);
      next.gap = Math.min(2 * next.gap, LONGEST_GAP_MS);
      next.at = now + next.gap;
    }
    this.nextLines.set(progress.title, next);
  }

  private showBar(progress: Progress): void {
    const payload = { text: harmless(`${describe(progress)} · ${progress.title}`) };
    const total = progress.total ?? Number.MAX_SAFE_INTEGER;
    if (this.bar === undefined) {
      const library: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
      this.bar = new library.SingleBar({
        format: (options, { progress: part }, { text }) =>
          `${library.Format.BarFormat(part, options)} ${text}`,
        barsize: BAR_WIDTH,
        barCompleteChar: "█",
        barIncompleteChar: "░",
        clearOnComplete: true,
        // Cut long lines; the default turns wrapping off, which a killed process would leave off.
        linewrap: true,
      });
      this.bar.start(total, progress.done + progress.failed, payload);
    }
    this.bar.setTotal(total);
    this.bar.update(progress.done + progress.failed, payload);
  }

  private clearBar(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}
