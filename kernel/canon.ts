import { instantiate } from "./load.js";

interface Exports {
  readonly memory: WebAssembly.Memory;
  freeMemory(): number;
  workspaceBytes(order: number, planes: number): number;
  canonise(
    rows: number,
    order: number,
    planes: number,
    colours: number,
    labelling: number,
    form: number,
    workspace: number,
    bytes: number,
    maxBranches: number,
  ): number;
  writeOrbits(order: number, orbits: number): void;
  keptEveryGenerator(): number;
  newestGenerator(): number;
  writeGraph6(rows: number, order: number, directed: boolean, text: number): number;
}

const TEXT: TextDecoder = new TextDecoder();
const PAGE_BYTES: number = 65536;

/**
 * Canonical labelling of one graph at a time: `begin`, `join` its pairs, `label`, then read the results.
 * A graph is one or more relations ("planes"), and the converse of each must be among them.
 */
export class Canoniser {
  private readonly kernel: Exports = instantiate<Exports>("canon");
  private ints: Int32Array = new Int32Array(0);
  private bytes: Uint8Array = new Uint8Array(0);
  private order: number = -1;
  private planes: number = 0;
  private rowInts: number = 0;
  // Addresses, in the order in which they are laid out.
  private readonly rows: number = this.kernel.freeMemory();
  private form: number = 0;
  private colours: number = 0;
  private labels: number = 0;
  private output: number = 0;
  private workspace: number = 0;
  private end: number = 0;

  begin(order: number, planes: number): void {
    if (order !== this.order || planes !== this.planes) this.layOut(order, planes);
    this.ints.fill(0, this.rows >> 2, this.form >> 2);
  }

  join(plane: number, from: number, to: number): void {
    this.ints[(this.rows >> 2) + (plane * this.order + from) * this.rowInts + (to >> 5)] |= 1 << to;
  }

  /** Joins `from` to the members of a bit mask, in a graph of at most 32 vertices. */
  setRow(plane: number, from: number, mask: number): void {
    this.ints[(this.rows >> 2) + (plane * this.order + from) * this.rowInts] = mask;
  }

  /** Colours are 32-bit integers. */
  label(colours?: ArrayLike<number>): void {
    if (colours) this.ints.set(colours, this.colours >> 2);
    const { rows, order, planes, labels, form, workspace } = this;
    const given = colours ? this.colours : 0;
    for (;;) {
      this.kernel.canonise(rows, order, planes, given, labels, form, workspace, this.end - workspace, -1);
      if (this.kernel.keptEveryGenerator()) return;
      this.extendTo(2 * this.end);
    }
  }

  /** The vertex at each place of the form. */
  labelling(): number[] {
    return this.readList(this.labels);
  }

  /** The form's first plane as graph6 or digraph6. */
  key(directed: boolean): string {
    const length = this.kernel.writeGraph6(this.form, this.order, directed, this.output);
    return TEXT.decode(this.bytes.subarray(this.output, this.output + length));
  }

  /** A row of the form as a bit mask, in a graph of at most 32 vertices. */
  formRow(plane: number, place: number): number {
    return this.ints[(this.form >> 2) + (plane * this.order + place) * this.rowInts];
  }

  /** The least vertex of each vertex's orbit. */
  orbits(): number[] {
    this.kernel.writeOrbits(this.order, this.output);
    return this.readList(this.output);
  }

  /** Permutations that generate the automorphism group. */
  generators(): number[][] {
    const identity = [...Array(this.order).keys()];
    const generators: number[][] = [];
    for (let at = this.kernel.newestGenerator() >> 2; at < this.end >> 2; ) {
      const image = identity.slice();
      for (let moved = this.ints[at++]; moved > 0; moved--, at += 2) image[this.ints[at]] = this.ints[at + 1];
      generators.push(image);
    }
    return generators;
  }

  private readList(address: number): number[] {
    const list: number[] = [];
    for (let index = 0; index < this.order; index++) list.push(this.ints[(address >> 2) + index]);
    return list;
  }

  private layOut(order: number, planes: number): void {
    this.order = order;
    this.planes = planes;
    this.rowInts = 2 * Math.ceil(order / 64);
    const matrixBytes = 4 * planes * order * this.rowInts;
    this.form = this.rows + matrixBytes;
    this.colours = this.form + matrixBytes;
    this.labels = this.colours + 8 * order;
    this.output = this.labels + 8 * order;
    this.workspace = this.output + 8 * (1 + order + Math.ceil(order ** 2 / 48));
    this.extendTo(this.workspace + this.kernel.workspaceBytes(order, planes));
  }

  private extendTo(end: number): void {
    this.end = end;
    if (end <= this.bytes.length) return;
    const { memory } = this.kernel;
    memory.grow(Math.max(0, Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES)));
    this.ints = new Int32Array(memory.buffer);
    this.bytes = new Uint8Array(memory.buffer);
  }
}

let shared: Canoniser | undefined;

/** The thread's one instance. Read its results before anything else can use it. */
export function canoniser(): Canoniser {
  shared ??= new Canoniser();
  return shared;
}
