import { assemble } from "./assemble";
import { gaveUp, takeBranch } from "./branches";
import { addGenerator, findOrbits, forgetGeneratorsSince, newestGenerator } from "./generators";
import { compareRows, Matrix, takeMatrix } from "./matrix";
import { Partition } from "./partition";
import { Parts, takeParts } from "./parts";
import {
  Bits,
  Ints,
  lowestMember,
  releaseTo,
  stackMark,
  take,
  takeBits,
  takeInts,
  takeZeros,
} from "./workspace";

// The three kinds of trace entry never coincide: a leaf is 0, a choice is even and a hash is odd.
const LEAF: i32 = 0;

/**
 * McKay's search: single out each vertex of a cell in turn, refine, and go on until the partition is
 * discrete or falls into parts. The canonical leaf has the greatest trace, and among those the greatest
 * form. Hashes only order the leaves; an automorphism is taken from equal forms alone.
 */
@unmanaged
class Tree {
  partition: Partition;
  outermost: bool;
  /** Where this search's own generators end. */
  generators: usize;
  /** The vertices singled out, by level; `pinned` marks them. */
  path: Ints;
  pinned: Ints;
  /** The greatest trace so far, and how much of it the current path has matched. */
  trace: Ints;
  traceLength: i32;
  matched: i32;
  hasBest: bool;
  bestPath: Ints;
  bestLabelling: Ints;
  bestForm: Matrix;

  /** False if the current path has just fallen behind the best. */
  record(entry: i32): bool {
    if (this.matched === this.traceLength || entry > this.trace[this.matched]) {
      this.trace[this.matched] = entry;
      this.traceLength = this.matched + 1;
      this.hasBest = false;
    }
    return entry === this.trace[this.matched++];
  }

  refine(): bool {
    const partition = this.partition;
    while (partition.waiting > 0 && !partition.isDiscrete()) {
      if (!this.record(partition.refineOnce() | 1)) return false;
    }
    return true;
  }

  /** Returns the level at which the search goes on. */
  visit(level: i32): i32 {
    const partition = this.partition;
    if (partition.isDiscrete()) return this.visitLeaf(level, null);
    const choices = takeBits(partition.graph.words);
    const mark = stackMark();
    const parts = takeParts(partition);
    // Every leaf labels its parts afresh, so peeling off small parts one level at a time would take
    // exponential time. A dominant part stays in this search, except where there is only one leaf.
    const part = this.outermost && level === 0 && parts.count > 1 ? -1 : parts.dominant();
    if (part < 0) return this.visitLeaf(level, parts);
    this.chooseLargestCell(parts, part, choices);
    releaseTo(mark);
    return this.branch(level, choices);
  }

  chooseLargestCell(parts: Parts, part: i32, choices: Bits): void {
    const cellOf = this.partition.cellOf;
    const members = parts.members.from(parts.start[part]);
    const size = parts.size(part);
    let best = 0;
    let bestSize = 0;
    for (let first = 0, end = 1; first < size; first = end++) {
      while (end < size && cellOf[members[end]] === cellOf[members[first]]) end++;
      if (end - first <= bestSize) continue;
      best = first;
      bestSize = end - first;
    }
    for (let index = best; index < best + bestSize; index++) choices.add(members[index]);
  }

  branch(level: i32, choices: Bits): i32 {
    const partition = this.partition;
    const cells = partition.cells;
    const matched = this.matched;
    const mark = stackMark();
    let prunedWith = this.generators;
    for (let word = 0; word < partition.graph.words; word++) {
      while (choices[word] !== 0) {
        if (!takeBranch()) return -1;
        const vertex = lowestMember(word, choices[word]);
        choices.remove(vertex);
        this.path[level] = vertex;
        this.pinned[vertex] = 1;
        const promising = this.record(2 * partition.individualise(vertex)) && this.refine();
        const resumeAt = promising ? this.visit(level + 1) : level;
        releaseTo(mark);
        partition.undoTo(cells);
        this.pinned[vertex] = 0;
        this.matched = matched;
        if (resumeAt < level) return resumeAt;
        if (prunedWith !== newestGenerator()) this.keepLeastOfEachOrbit(choices);
        prunedWith = newestGenerator();
      }
    }
    return level - 1;
  }

  keepLeastOfEachOrbit(choices: Bits): void {
    const order = this.partition.graph.order;
    const mark = stackMark();
    const orbits = takeInts(order);
    findOrbits(this.generators, this.pinned, order, orbits);
    for (let vertex = 0; vertex < order; vertex++) if (orbits[vertex] !== vertex) choices.remove(vertex);
    releaseTo(mark);
  }

  visitLeaf(level: i32, parts: Parts | null): i32 {
    if (!this.record(LEAF)) return level - 1;
    const graph = this.partition.graph;
    const generators = newestGenerator();
    let labelling = this.partition.vertexAt;
    if (parts) {
      labelling = takeInts(graph.order);
      assemble(this.partition, parts, labelling, searchTree);
      if (gaveUp()) return -1;
    }
    const form = this.hasBest ? takeMatrix(graph.order, graph.planes) : this.bestForm;
    relabel(graph, labelling, form);
    const comparison = this.hasBest ? compareRows(form.rows, this.bestForm.rows, form.bytes()) : 1;
    if (comparison > 0) {
      if (this.hasBest) memory.copy(this.bestForm.rows, form.rows, form.bytes());
      for (let place = 0; place < graph.order; place++) this.bestLabelling[place] = labelling[place];
      for (let above = 0; above < level; above++) this.bestPath[above] = this.path[above];
      this.hasBest = true;
      return level - 1;
    }
    forgetGeneratorsSince(generators);
    if (comparison < 0) return level - 1;
    addGenerator(this.bestLabelling, labelling, graph.order);
    // The rest of the branch that left the best path is an image of one that has been searched.
    let shared = 0;
    while (this.path[shared] === this.bestPath[shared]) shared++;
    return shared;
  }
}

function relabel(graph: Matrix, labelling: Ints, form: Matrix): void {
  const placeOf = takeInts(graph.order);
  const everyone = takeBits(graph.words);
  for (let place = 0; place < graph.order; place++) placeOf[labelling[place]] = place;
  for (let word = 0; word < graph.words; word++) everyone[word] = u64.MAX_VALUE;
  form.induce(graph, labelling, everyone, placeOf);
}

/** Finds the canonical labelling that keeps the partition's cells in their places, and its form. */
export function searchTree(partition: Partition, labelling: Ints, form: Matrix, outermost: bool): void {
  const order = partition.graph.order;
  const tree = changetype<Tree>(take(offsetof<Tree>()));
  tree.partition = partition;
  tree.outermost = outermost;
  tree.generators = newestGenerator();
  tree.path = takeInts(order);
  tree.pinned = takeZeros(order);
  // Each new cell brings at most one choice and one step of refinement.
  tree.trace = takeInts(2 * order + 1);
  tree.traceLength = 0;
  tree.matched = 0;
  tree.hasBest = false;
  tree.bestPath = takeInts(order);
  tree.bestLabelling = labelling;
  tree.bestForm = form;
  tree.refine();
  tree.visit(0);
}
