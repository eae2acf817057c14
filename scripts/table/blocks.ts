// The reverse of reading ranges: positions back to the flags that name them.
import type { Params, ParamValue } from "../../games/families/family.js";

/** Keeps a command line short enough for any shell. */
const MOST_PARTS: number = 50;

/** Values in the syntax of a flag: 3,5,8..12 or 2..40:2. */
class ValueList {
  private readonly parts: { first: ParamValue; last: ParamValue; step: number }[] = [];

  get full(): boolean {
    return this.parts.length >= MOST_PARTS;
  }

  add(value: ParamValue): this {
    const part = this.parts.at(-1);
    if (typeof value === "number" && typeof part?.last === "number" && value > part.last) {
      if (part.first === part.last) part.step = value - part.last;
      if (value - part.last === part.step) {
        part.last = value;
        return this;
      }
      if (part.step > 1 && part.last - part.step === part.first) {
        // Two numbers make no progression, so the second may start a better one.
        const start = part.last;
        part.last = part.first;
        this.parts.push({ first: start, last: value, step: value - start });
        return this;
      }
    }
    this.parts.push({ first: value, last: value, step: 1 });
    return this;
  }

  toString(): string {
    return this.parts
      .map(({ first, last, step }) => {
        if (first === last) return `${first}`;
        if (step === 1) return `${first}..${last}`;
        return Number(last) - step === first ? `${first},${last}` : `${first}..${last}:${step}`;
      })
      .join(",");
  }
}

/** Takes positions, best in parameter order, and emits such as "--rows 1..3 --cols 2..9". The last two parameters get ranges. */
export class Blocks {
  private line: { position: Position; inner: ValueList } | undefined;
  private block: { position: Position; outer: ValueList; innerFlag: string } | undefined;

  constructor(private readonly emit: (flags: string) => void) {}

  add(params: Params): void {
    const entries = Object.entries(params);
    const [inner, outer] = [entries.pop(), entries.pop()];
    const position = { fixed: entries.map(([name, value]) => `--${name} ${value} `).join(""), outer, inner };
    const { line } = this;
    const isAlike = line && hasSameFlags(line.position, position) && line.position.outer?.[1] === outer?.[1];
    if (!isAlike || line.inner.full || typeof inner?.[1] !== "number") this.closeLine();
    this.line ??= { position, inner: new ValueList() };
    if (inner !== undefined) this.line.inner.add(inner[1]);
    if (typeof inner?.[1] !== "number") this.closeLine();
  }

  finish(): void {
    this.closeLine();
    this.closeBlock();
  }

  private closeLine(): void {
    if (this.line === undefined) return;
    const { position, inner } = this.line;
    this.line = undefined;
    const innerFlag = position.inner === undefined ? "" : `--${position.inner[0]} ${inner}`;
    const { block } = this;
    if (block?.innerFlag !== innerFlag || block.outer.full || !hasSameFlags(block.position, position))
      this.closeBlock();
    if (position.outer === undefined) {
      this.emit(innerFlag);
      return;
    }
    this.block ??= { position, outer: new ValueList(), innerFlag };
    this.block.outer.add(position.outer[1]);
    // Codes can be listed, and they come before a number. Other texts cannot.
    if ([position.outer[1], position.inner?.[1]].every((value) => typeof value === "string"))
      this.closeBlock();
  }

  private closeBlock(): void {
    if (this.block === undefined) return;
    const { position, outer, innerFlag } = this.block;
    this.emit(`${position.fixed}--${position.outer?.[0]} ${outer} ${innerFlag}`);
    this.block = undefined;
  }
}

/** The last two parameters, and the flags of those before them. */
interface Position {
  readonly fixed: string;
  readonly outer?: readonly [name: string, value: ParamValue];
  readonly inner?: readonly [name: string, value: ParamValue];
}

function hasSameFlags(a: Position, b: Position): boolean {
  return a.fixed === b.fixed && a.outer?.[0] === b.outer?.[0] && a.inner?.[0] === b.inner?.[0];
}
