import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { dirname } from "node:path";
import type { PeerResult } from "./peers.js";
import { checkAnswer, type Result } from "./result.js";
import type { Judgement } from "./suite.js";
import { rounded } from "./targets.js";

const HEADER: string = `| case | answer | agrees with | wall s | CPU s | nodes | peak MiB | peers and notes |
|---|--:|---|--:|--:|--:|--:|---|`;

/** Markdown on stdout and, line by line so that an interrupted run keeps its rows, in PREFIX.md and PREFIX.jsonl. */
export class Output {
  constructor(private readonly prefix: string | undefined) {
    if (prefix === undefined) return;
    mkdirSync(dirname(prefix), { recursive: true });
    for (const ending of ["md", "jsonl"]) writeFileSync(`${prefix}.${ending}`, "");
  }

  machine(small: boolean): void {
    const facts = {
      processor: cpus()[0]?.model.trim() ?? process.arch,
      cores: availableParallelism(),
      memoryGiB: Math.round(totalmem() / 2 ** 30),
      node: process.version,
      small,
    };
    const warning = small ? " Small stand-ins were run: the figures say nothing about the targets." : "";
    this.write(
      `${facts.processor}, ${facts.cores} cores, ${facts.memoryGiB} GiB, Node ${facts.node}.${warning}`,
      facts,
    );
  }

  suite(name: string, about: string): void {
    this.write(`\n### ${name}\n\n${about}\n\n${HEADER}`);
  }

  result(suite: string, row: string, result: Result): void {
    const { agree, differ } = checkAnswer(result);
    const remarks = [
      ...(result.peers ?? []).map((peer) => describePeer(peer, result)),
      ...Object.entries(result.figures ?? {}).map(([name, value]) => `${name} ${rounded(value)}`),
      ...(result.note ? [result.note] : []),
    ];
    const cells = [
      row,
      result.answer ?? "unsolved",
      differ.length > 0 ? `**WRONG**: ${differ.join(", ")}` : agree.join(", "),
      result.wall.toFixed(2),
      result.cpu.toFixed(2),
      result.nodes?.toLocaleString("en-US") ?? "",
      rounded(Math.round(result.peakMiB)),
      remarks.join("; "),
    ];
    this.write(tableRow(cells), { suite, row, ...result, agree, differ });
  }

  failure(suite: string, row: string, error: string): void {
    this.write(tableRow([row, "**FAILED**", "", "", "", "", "", error]), { suite, row, error });
  }

  targets(suite: string, judged: readonly (Judgement & { readonly target: string })[]): void {
    if (judged.length > 0) this.write("\n| target | measured | |\n|---|--:|---|");
    for (const { target, measured, met } of judged) {
      const word = met === null ? "undecided" : met ? "met" : "**missed**";
      this.write(tableRow([target, measured, word]), { suite, target, measured, met });
    }
  }

  private write(markdown: string, record?: object): void {
    console.log(markdown);
    if (this.prefix === undefined) return;
    appendFileSync(`${this.prefix}.md`, `${markdown}\n`);
    if (record) appendFileSync(`${this.prefix}.jsonl`, `${JSON.stringify(record)}\n`);
  }
}

function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
}

function describePeer(peer: PeerResult, ours: Result): string {
  const over = peer.answer === null ? "over " : "";
  const usage = over ? "" : ` (CPU ${peer.cpu.toFixed(2)}, ${Math.round(peer.peakMiB)} MiB)`;
  const ratio = ours.answer === null ? "" : `: ${over}${rounded(peer.wall / ours.wall)}×`;
  return `${peer.name} ${over}${rounded(peer.wall)} s${usage}${ratio}`;
}
