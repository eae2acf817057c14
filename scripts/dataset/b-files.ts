// A b-file for each of a family's sequences. Their rows may come interleaved, as a path's do for each k.

import type { Game } from "../../games/definitions/game.js";
import type { Params } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import { fileStem } from "../certificate-file.js";
import { BFile, usualIndex } from "../table/b-file.js";
import type { TableRow } from "../table/row.js";
import type { DatasetFolder } from "./folder.js";
import type { Resource } from "./resource.js";

export const MOST_B_FILES: number = 10_000;
const BUFFERED_LINES: number = 200_000;

interface Sequence {
  readonly file: BFile;
  readonly path: string;
  readonly title: string;
  rows: number;
  waiting: string[];
}

export class BFiles {
  private readonly index: string | undefined;
  private readonly sequences: Map<string, Sequence> = new Map();
  private buffered: number = 0;
  private overflow: boolean = false;

  constructor(
    private readonly folder: DatasetFolder,
    private readonly family: Game,
  ) {
    this.index = usualIndex(family);
  }

  add(rows: readonly TableRow[]): void {
    const { index } = this;
    if (index === undefined) return;
    for (const row of rows) {
      if (!(index in row.params)) continue;
      let key = "";
      for (const name in row.params) if (name !== index) key += ` ${row.params[name]}`;
      const sequence = this.sequences.get(key) ?? this.begin(key, row.params, index);
      if (sequence === undefined) continue;
      sequence.rows++;
      const line = sequence.file.line(row);
      if (line === "") continue;
      sequence.waiting.push(line);
      if (++this.buffered === BUFFERED_LINES) this.flush();
    }
  }

  finish(warn: (message: string) => void): Resource[] {
    this.flush();
    if (this.overflow) warn(`${this.family.name}: only the first ${MOST_B_FILES} sequences have a b-file`);
    const written = [...this.sequences.values()].filter(isSequence);
    const cut = written.filter(({ file }) => file.gap);
    for (const { path, file } of cut) this.folder.append(path, `# This file ${file.gap}.\n`);
    if (cut.length > 0) {
      const others = cut.length > 1 ? `; ${cut.length - 1} more of ${this.family.name} stop early too` : "";
      warn(`${cut[0].path} ${cut[0].file.gap}${others}`);
    }
    return written.map(({ path, title, file }) => ({
      path,
      description: `OEIS b-file of ${title}${file.gap ? `; ${file.gap}` : ""}`,
      type: "table",
      format: "csv",
      mediatype: "text/plain",
      encoding: "utf-8",
      dialect: { header: false, delimiter: " ", commentChar: "#" },
      schema: {
        fields: [
          { name: file.index, type: "integer", description: "the index" },
          { name: "grundy", type: "integer", description: "the Grundy value" },
        ],
      },
    }));
  }

  private begin(key: string, params: Params, index: string): Sequence | undefined {
    this.overflow = this.sequences.size === MOST_B_FILES;
    if (this.overflow) return undefined;
    const { family } = this;
    const fixed = Object.entries(params).filter(([name]) => name !== index);
    const words = [
      fileStem(family),
      ...fixed.flatMap(([name, value]) => [name, `${value}`.replace(/^\./, "0.")]),
    ];
    const path = `b-files/${words.join("-").replace(/[^\w.-]/g, "_")}.txt`;
    if (this.folder.has(path))
      throw new InputError(`two sequences would have the file ${path}; rename ${family.name}`);
    const settings = fixed.map(([name, value]) => `${name} = ${value}`).join(", ");
    const play = family.convention === "misere" ? " in misère play" : "";
    const title = `${family.name}${play}${settings && ` with ${settings}`}, along ${index}`;
    const sequence = { file: new BFile(index), path, title, rows: 0, waiting: [] };
    this.sequences.set(key, sequence);
    return sequence;
  }

  private flush(): void {
    for (const sequence of this.sequences.values()) {
      if (!isSequence(sequence) || sequence.waiting.length === 0) continue;
      this.folder.append(sequence.path, sequence.waiting.join(""));
      sequence.waiting = [];
    }
    this.buffered = 0;
  }
}

function isSequence({ rows, file }: Sequence): boolean {
  return rows > 1 && file.terms > 0;
}
