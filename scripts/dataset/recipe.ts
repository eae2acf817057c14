// The commands that compute a dataset again. They follow from its values, not from the history of its runs.
import { basename } from "node:path";
import type { Game } from "../../games/definitions/game.js";
import { fileStem } from "../certificate-file.js";
import { Blocks } from "../table/blocks.js";
import { paramColumns, type TableRow } from "../table/row.js";
import type { DatasetFolder } from "./folder.js";

export const RECIPE: string = "regenerate.sh";
const SHOWN_COMMANDS: number = 40;

/** The flags that tell which game of its name is meant. */
export function gameFlags({ file, convention }: Game): string[] {
  return [
    ...(convention === "misere" ? ["--misere"] : []),
    ...(file === undefined ? [] : ["--game-file", basename(file)]),
  ];
}

export class Recipe {
  /** The first commands, for the README. */
  readonly shown: string[] = [];
  count: number = 0;
  private waiting: string[] = [];
  private family: Game | undefined;
  /** By the flags that take no range, such as --wrap. */
  private readonly blocks: Map<string, Blocks> = new Map();

  constructor(private readonly folder: DatasetFolder) {
    const usage =
      "# Computes the dataset again. Run it in this folder; its arguments, such as --db FILE, go to each command.";
    folder.append(RECIPE, `#!/bin/sh\n${usage}\n`);
  }

  /** Adds `nimber WORDS…`. */
  run(...words: readonly (string | number)[]): void {
    const quoted = (word: string): string =>
      /^[\w.,:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
    this.command(`nimber ${words.map((word) => quoted(`${word}`)).join(" ")}`);
  }

  private command(text: string): void {
    if (this.count++ < SHOWN_COMMANDS) this.shown.push(text);
    if (this.waiting.push(`${text} "$@"\n`) === 1000) this.flush();
  }

  beginFamily(family: Game): void {
    const { name, input } = family;
    this.family = input ? undefined : family;
    if (input) {
      const words = [name, ...gameFlags(family)].join(" ");
      this.command(
        `tail -n +2 data/${fileStem(family)}.csv | cut -d, -f1 | tr -d "'" | nimber sweep ${words} --input -`,
      );
    }
  }

  add(rows: readonly TableRow[]): void {
    const { family } = this;
    if (family === undefined) return;
    const single = paramColumns(family).filter(({ kind }) => kind === "text" || kind === "tuple");
    for (const { params, status } of rows) {
      // A search that was cut short might never end when run again.
      if (status && status !== "outcome-only") continue;
      const given = single.filter(({ name }) => name in params);
      const flags = given.flatMap(({ name }) => [`--${name}`, `${params[name]}`]);
      const blocks =
        this.blocks.get(`${flags}`) ??
        new Blocks((ranges) =>
          this.run(
            "sweep",
            family.name,
            ...ranges.split(" ").filter(Boolean),
            ...flags,
            ...gameFlags(family),
          ),
        );
      this.blocks.set(`${flags}`, blocks);
      const isRanged = ([name]: [string, unknown]): boolean => !given.some((column) => column.name === name);
      blocks.add(given.length === 0 ? params : Object.fromEntries(Object.entries(params).filter(isRanged)));
    }
  }

  flush(): void {
    this.folder.append(RECIPE, this.waiting.splice(0).join(""));
  }

  endFamily(): void {
    for (const blocks of this.blocks.values()) blocks.finish();
    this.blocks.clear();
  }
}
