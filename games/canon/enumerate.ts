// McKay's canonical augmentation: a graph is kept only if its newest vertex is, up to symmetry, the one
// that a fixed rule would delete. So each class has one parent, and only siblings need comparing.
import { canoniser } from "../../kernel/canon.js";
import type { Graph } from "../graph/graph.js";
import { InputError } from "../input-error.js";

// Each has about a billion classes, and the next order over thirty times as many.
export const MAX_GRAPH_ORDER: number = 11;
export const MAX_BIPARTITE_ORDER: number = 15;
export const MAX_DIGRAPH_ORDER: number = 7;
export const MAX_POSET_ORDER: number = 12;

/** The out-neighbours and in-neighbours of each vertex, as bit masks. */
interface Masks {
  readonly out: readonly number[];
  readonly into: readonly number[];
}

interface Kind {
  readonly name: string;
  readonly maxOrder: number;
  readonly directed: boolean;
  /** Offers each way of joining a new vertex to the parent. */
  extensions(parent: Masks, offer: (out: number, into: number) => void): void;
  /** Only a vertex of the highest rank may be deleted, which spares most canonical forms. */
  rank(out: number, into: number): number;
}

function size(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x5555);
  const nibbles = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  return (Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f, 0x0101) >> 8) & 31;
}

function members(mask: number): number[] {
  const list: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) list.push(31 - Math.clz32(rest & -rest));
  return list;
}

const GRAPHS: Kind = {
  name: "graphs",
  maxOrder: MAX_GRAPH_ORDER,
  directed: false,
  extensions(parent: Masks, offer: (out: number, into: number) => void): void {
    for (let set = 0; set < 1 << parent.out.length; set++) offer(set, set);
  },
  rank: size,
};

/** The new vertex is joined to at most one side of each component. */
const BIPARTITE_GRAPHS: Kind = {
  ...GRAPHS,
  name: "bipartite graphs",
  maxOrder: MAX_BIPARTITE_ORDER,
  extensions({ out }: Masks, offer: (out: number, into: number) => void): void {
    const around = (set: number): number => members(set).reduce((all, vertex) => all | out[vertex], 0);
    let sets = [0];
    for (let left = (1 << out.length) - 1; left !== 0; ) {
      let side = left & -left;
      for (let before = 0; side !== before; side |= around(around(side))) before = side;
      const choices = [0];
      for (const each of [side, around(side)]) {
        for (let subset = each; subset !== 0; subset = (subset - 1) & each) choices.push(subset);
        left &= ~each;
      }
      sets = sets.flatMap((set) => choices.map((choice) => set | choice));
    }
    for (const set of sets) offer(set, set);
  },
};

const DIGRAPHS: Kind = {
  name: "digraphs",
  maxOrder: MAX_DIGRAPH_ORDER,
  directed: true,
  extensions(parent: Masks, offer: (out: number, into: number) => void): void {
    const sets = 1 << parent.out.length;
    for (let out = 0; out < sets; out++) for (let into = 0; into < sets; into++) offer(out, into);
  },
  rank: (out: number, into: number): number => 16 * size(out) + size(into),
};

/** The new element is maximal, and what lies below it is closed downwards. */
const POSETS: Kind = {
  name: "posets",
  maxOrder: MAX_POSET_ORDER,
  directed: true,
  extensions(parent: Masks, offer: (out: number, into: number) => void): void {
    const downSets = new Set([0]);
    for (const [element, below] of parent.into.entries()) {
      for (const set of [...downSets]) downSets.add(set | below | (1 << element));
    }
    for (const set of downSets) offer(0, set);
  },
  rank: (out: number, into: number): number => (out === 0 ? size(into) : -1),
};

/** The classes whose parent this is, in canonical form. */
function children(kind: Kind, parent: Masks): Masks[] {
  const newest = parent.out.length;
  const kernel = canoniser();
  const found = new Map<string, Masks>();
  const out = [...parent.out, 0];
  const into = [...parent.into, 0];
  kind.extensions(parent, (newOut, newInto) => {
    const highest = kind.rank(newOut, newInto);
    let rivals = 0;
    for (let vertex = newest - 1; vertex >= 0; vertex--) {
      out[vertex] = parent.out[vertex] | (((newInto >> vertex) & 1) << newest);
      into[vertex] = parent.into[vertex] | (((newOut >> vertex) & 1) << newest);
      const rank = kind.rank(out[vertex], into[vertex]);
      if (rank > highest) return;
      if (rank === highest) rivals |= 1 << vertex;
    }
    out[newest] = newOut;
    into[newest] = newInto;
    kernel.begin(newest + 1, kind.directed ? 2 : 1);
    for (let vertex = 0; vertex <= newest; vertex++) {
      kernel.setRow(0, vertex, out[vertex]);
      if (kind.directed) kernel.setRow(1, vertex, into[vertex]);
    }
    kernel.label();
    if (rivals !== 0) {
      const deleted = kernel.labelling().findLast((vertex) => vertex === newest || (rivals >> vertex) & 1);
      const orbits = kernel.orbits();
      if (orbits[deleted as number] !== orbits[newest]) return;
    }
    const plane = (index: number): number[] => out.map((_, place) => kernel.formRow(index, place));
    const form = plane(0);
    found.set(String.fromCharCode(...form), { out: form, into: kind.directed ? plane(1) : form });
  });
  return [...found.values()];
}

function* classes(kind: Kind, order: number): Generator<Masks> {
  if (order === 0) yield { out: [], into: [] };
  else for (const parent of classes(kind, order - 1)) yield* children(kind, parent);
}

function ofOrder(kind: Kind, order: number): Iterable<Graph> {
  if (!Number.isInteger(order) || order < 0 || order > kind.maxOrder) {
    throw new InputError(`${kind.name} are listed for orders 0 to ${kind.maxOrder}, not ${order}`);
  }
  return {
    *[Symbol.iterator](): Generator<Graph> {
      for (const { out } of classes(kind, order)) {
        yield { order, directed: kind.directed, neighbours: out.map(members) };
      }
    },
  };
}

/** Each graph once, in canonical form: lazily, in constant memory, and always in the same sequence. */
export function graphsOfOrder(order: number): Iterable<Graph> {
  return ofOrder(GRAPHS, order);
}

export function bipartiteGraphsOfOrder(order: number): Iterable<Graph> {
  return ofOrder(BIPARTITE_GRAPHS, order);
}

/** Likewise each digraph without loops; two vertices may be joined both ways. */
export function digraphsOfOrder(order: number): Iterable<Graph> {
  return ofOrder(DIGRAPHS, order);
}

/** Likewise each poset, with an arc from an element to every one above it. */
export function posetsOfOrder(order: number): Iterable<Graph> {
  return ofOrder(POSETS, order);
}
