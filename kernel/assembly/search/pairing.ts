// Theorem 1: an automorphism s with s(s(u)) = u and s(u) outside N[u] makes the value 0.
// Two walks from vertices of one colour propose s, and it is then checked in full. "No" proves nothing.
import { get, has, set } from "./arrays";
import {
  ARCS,
  buildLists,
  COLOURS,
  colourLists,
  END,
  FIRST_ARC,
  lists,
  MAX_ARCS,
  OUTWARD,
  rarestVertex,
  refineLists,
  VERTICES,
  WALK,
  walkFrom,
} from "./lists";
import { MAX_ORDER } from "./settings";

const MAX_PARTNERS: i32 = 8;
const MAX_CHOICES: i32 = 2;

const FIRST_WALK: usize = memory.data(2 * MAX_ORDER, 16);
const SHARED_COLOURS: usize = memory.data(4 * MAX_ORDER, 16);
const IMAGES: usize = memory.data(2 * MAX_ORDER, 16);

// @inline
function takes(taken: usize, words: i32, from: i32, to: i32): bool {
  return has(taken + ((<i32>get<u16>(VERTICES, from) * words) << 3), get<u16>(VERTICES, to));
}

function walksPairUp(taken: usize, words: i32): bool {
  for (let at = 0; at < lists.order; at++) set<u16>(IMAGES, get<u16>(FIRST_WALK, at), get<u16>(WALK, at));
  for (let local = 0; local < lists.order; local++) {
    const image = <i32>get<u16>(IMAGES, local);
    if (<i32>get<u16>(IMAGES, image) !== local || takes(taken, words, local, image)) return false;
    for (let at = get<i32>(FIRST_ARC, local); at < get<i32>(FIRST_ARC, local + 1); at++) {
      const arc = <i32>get<u16>(ARCS, at);
      if ((arc & OUTWARD) !== 0 && !takes(taken, words, image, get<u16>(IMAGES, arc & END))) return false;
    }
  }
  return true;
}

/** Refines about as far as a board is wide after each choice, so that one mirror is chosen only once. */
function carefulWalk(start: i32, lastOfEquals: bool): void {
  memory.copy(COLOURS, SHARED_COLOURS, 4 * lists.order);
  for (let chosen = start, choices = 0; chosen >= 0 && choices < MAX_CHOICES; choices++) {
    set<u32>(COLOURS, chosen, 0);
    refineLists(<i32>sqrt<f32>(<f32>lists.order));
    chosen = walkFrom(start, lastOfEquals);
  }
}

/** For the lists that were last built and coloured. */
export function listsArePaired(taken: usize, words: i32): bool {
  const start = rarestVertex();
  memory.copy(SHARED_COLOURS, COLOURS, 4 * lists.order);
  carefulWalk(start, false);
  memory.copy(FIRST_WALK, WALK, 2 * lists.order);
  for (let partner = 0, tries = 0; partner < lists.order && tries < MAX_PARTNERS; partner++) {
    if (
      get<u32>(SHARED_COLOURS, partner) !== get<u32>(SHARED_COLOURS, start) ||
      takes(taken, words, start, partner)
    )
      continue;
    tries++;
    for (let lastOfEquals = 0; lastOfEquals < 2; lastOfEquals++) {
      carefulWalk(partner, lastOfEquals === 1);
      if (walksPairUp(taken, words)) return true;
    }
  }
  return false;
}

/** For a connected set of a graph's vertices. */
export function isPaired(rows: usize, words: i32, members: usize): bool {
  return buildLists(rows, rows, words, members, MAX_ARCS) && colourLists() && listsArePaired(rows, words);
}
