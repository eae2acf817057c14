// The commands that compute a dataset again. They follow from its values, not from the history of its runs.
import { basename } from "node:path";
import type { Game } from "../../games/definitions/game.js";
import { Blocks } from "../table/blocks.js";
import type { TableRow } from "../table/row.js";
import type { DatasetFolder } from "./folder.js";

export const RECIPE: string = "regenerate.sh";
const SHOWN_COMMANDS: number = 40;

export class Recipe {
  /** The first commands, for the README. */
  readonly shown: string[] = [];
  count: number = 0;
  private waiting: string[] = [];
  private blocks: Blocks | undefined;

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

  beginFamily({ name, input, file }: Game): void {
    const fileFlag = file === undefined ? [] : ["--game-file", basename(file)];
    this.blocks = input
      ? undefined
      : new Blocks((flags) => this.run("sweep", name, ...flags.split(" ").filter(Boolean), ...fileFlag));
    if (input) {
      this.command(`tail -n +2 data/${name}.csv | cut -d, -f1 | tr -d "'" | nimber sweep ${name} --input -`);
    }
  }

  add(rows: readonly TableRow[]): void {
    // A search that was cut short might never end when run again.
    for (const { params, status } of rows) if (!status || status === "outcome-only") this.blocks?.add(params);
  }

  flush(): void {
    this.folder.append(RECIPE, this.waiting.splice(0).join(""));
  }

  endFamily(): void {
    this.blocks?.finish();
    this.blocks = undefined;
  }
}
