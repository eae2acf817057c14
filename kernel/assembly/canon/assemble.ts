import { gaveUp } from "./branches";
import { addGenerator, newestGenerator, renameGeneratorsSince } from "./generators";
import { compareRows, Matrix, matrixAt, matrixBytes, takeMatrix } from "./matrix";
import { Partition, takePartition } from "./partition";
import { Parts } from "./parts";
import { Bits, Ints, releaseTo, sortIndices, stackMark, take, takeBits, takeInts } from "./workspace";

/** The search that found the parts. It labels each of them in turn. */
type Search = (partition: Partition, labelling: Ints, form: Matrix, outermost: bool) => void;

/** Labels a partition that has fallen into parts: each part by itself, then the parts in order of form. */
@unmanaged
class Assembly {
  partition: Partition;
  parts: Parts;
  /** The address of each part's form. */
  forms: Ints;
  among: Bits;
  indexOf: Ints;

  /** Puts the part's members into canonical order. */
  labelPart(part: i32, search: Search): void {
    const graph = this.partition.graph;
    const cellOf = this.partition.cellOf;
    const size = this.parts.size(part);
    const members = this.parts.members.from(this.parts.start[part]);
    const form = take(matrixBytes(size, graph.planes));
    this.forms[part] = form as i32;
    const mark = stackMark();
    for (let index = 0; index < size; index++) {
      this.among.add(members[index]);
      this.indexOf[members[index]] = index;
    }
    const piece = takeMatrix(size, graph.planes);
    piece.induce(graph, members, this.among, this.indexOf);
    for (let index = 0; index < size; index++) this.among.remove(members[index]);
    // The cells that a part inherits need no refining.
    const cells = takePartition(piece);
    for (let index = size - 1; index > 0; index--) {
      if (cellOf[members[index]] !== cellOf[members[index - 1]]) cells.splitOff(0, index);
    }
    const labelling = takeInts(size);
    const generators = newestGenerator();
    search(cells, labelling, matrixAt(form, size, graph.planes), false);
    if (gaveUp()) return;
    renameGeneratorsSince(generators, members);
    for (let index = 0; index < size; index++) labelling[index] = members[labelling[index]];
    for (let index = 0; index < size; index++) members[index] = labelling[index];
    releaseTo(mark);
  }

  /** Zero exactly when an automorphism swaps the two parts. */
  compare(a: i32, b: i32): i32 {
    const parts = this.parts;
    const cellOf = this.partition.cellOf;
    const size = parts.size(a);
    if (size !== parts.size(b)) return size - parts.size(b);
    for (let index = 0; index < size; index++) {
      const gap =
        cellOf[parts.members[parts.start[a] + index]] - cellOf[parts.members[parts.start[b] + index]];
      if (gap !== 0) return gap;
    }
    if (size === 1) return 0;
    const bytes = matrixBytes(size, this.partition.graph.planes);
    return compareRows(this.forms[a] as usize, this.forms[b] as usize, bytes);
  }

  /** Records the automorphism that takes each of these equal parts to the next. */
  addRotation(equal: Ints, count: i32): void {
    const parts = this.parts;
    const size = parts.size(equal[0]);
    const mark = stackMark();
    const ring = takeInts((count + 1) * size);
    for (let turn = 0; turn <= count; turn++) {
      const members = parts.members.from(parts.start[equal[turn < count ? turn : 0]]);
      for (let index = 0; index < size; index++) ring[turn * size + index] = members[index];
    }
    addGenerator(ring, ring.from(size), count * size);
    releaseTo(mark);
  }
}

/** Orders the vertices within each cell canonically, and records generators of what fixes every cell. */
export function assemble(partition: Partition, parts: Parts, labelling: Ints, search: Search): void {
  const order = partition.graph.order;
  const mark = stackMark();
  const assembly = changetype<Assembly>(take(offsetof<Assembly>()));
  assembly.partition = partition;
  assembly.parts = parts;
  assembly.forms = takeInts(parts.count);
  assembly.among = takeBits(partition.graph.words);
  assembly.indexOf = takeInts(order);
  for (let part = 0; part < parts.count; part++) {
    if (parts.size(part) > 1) assembly.labelPart(part, search);
    if (gaveUp()) return;
  }

  const ranked = takeInts(parts.count);
  sortIndices<Assembly>(ranked, parts.count, assembly);
  for (let first = 0, end = 1; first < parts.count; first = end++) {
    while (end < parts.count && assembly.compare(ranked[first], ranked[end]) === 0) end++;
    if (end - first > 1) assembly.addRotation(ranked.from(first), 2);
    if (end - first > 2) assembly.addRotation(ranked.from(first), end - first);
  }

  const nextPlace = assembly.indexOf;
  for (let cell = 0; cell < order; cell += partition.sizeOf[cell]) {
    nextPlace[cell] = cell;
    labelling[cell] = partition.vertexAt[cell];
  }
  for (let rank = 0; rank < parts.count; rank++) {
    for (let at = parts.start[ranked[rank]]; at < parts.start[ranked[rank] + 1]; at++) {
      const cell = partition.cellOf[parts.members[at]];
      labelling[nextPlace[cell]] = parts.members[at];
      nextPlace[cell] = nextPlace[cell] + 1;
    }
  }
  releaseTo(mark);
}
