import type { GameOptions, PlayOptions, SolverOptions, StoreOptions, WorkOptions } from "../app/options.js";
import { type Arguments, InputError } from "../app/vocabulary.js";
import type { Terminal } from "./terminal.js";

/** The parsed command line, read by each flag's own name. */
export class Flags {
  constructor(
    private readonly argv: Readonly<Record<string, unknown>>,
    /** The flags that are not the command's own. */
    private readonly others: Readonly<Record<string, unknown>> = {},
  ) {}

  text(name: string): string | undefined {
    const value = this.argv[name];
    if (Array.isArray(value)) throw new InputError(`--${name}: given more than once`);
    if (value === "" || typeof value === "boolean") throw new InputError(`--${name}: needs a value`);
    return value === undefined ? undefined : String(value);
  }

  required(name: string): string {
    const value = this.text(name);
    if (value === undefined) throw new InputError(`--${name} is required`);
    return value;
  }

  /** A positional that takes many words, or a flag that may be repeated. */
  list(name: string): string[] {
    return [this.argv[name] ?? []].flat().map(String);
  }

  toggle(name: string): boolean | undefined {
    return [this.argv[name]].flat().at(-1) as boolean | undefined;
  }

  /** The family flags that were given. */
  family(): Arguments {
    const others = new Flags(this.others);
    return Object.fromEntries(
      Object.entries(this.others).map(([name, value]) => [
        name,
        [value].flat().every((each) => typeof each === "boolean") ? others.toggle(name) : others.text(name),
      ]),
    );
  }

  /** `settings`, with a signal. From here on Ctrl-C only aborts that, so the work must not block for long. */
  work(terminal: Terminal): StoreOptions & PlayOptions & WorkOptions & SolverOptions {
    return { ...this.settings(terminal), signal: terminal.interruption() };
  }

  /** The common options, as the functions in `app` take them. */
  settings(terminal: Terminal): StoreOptions & PlayOptions & WorkOptions & SolverOptions {
    return {
      ...this.stored(terminal),
      redis: this.text("redis") ?? (process.env.NIMBER_REDIS_URL || undefined),
      threads: this.text("threads"),
      memory: this.text("memory"),
      timeLimit: this.text("time-limit"),
      cache: this.toggle("cache"),
      without: this.list("without").flatMap((names) => names.split(",")),
    };
  }

  /** Those that say which store and which games are meant. */
  stored(terminal: Terminal): StoreOptions & PlayOptions & Required<GameOptions> {
    return {
      db: this.text("db"),
      gameFile: this.list("game-file"),
      misere: this.toggle("misere"),
      reporter: terminal,
    };
  }
}
