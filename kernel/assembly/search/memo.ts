// The memo of the search by sets. A search begins with the thread's own, which is the quicker, and goes on with the
// shared one once it is split into jobs, or has outgrown its own.
import {
  forgetMemo,
  growOwn,
  noteOwn,
  openOwn,
  own,
  ownBytes,
  placeInOwn,
  prefetchOwn,
  readEntry,
  recallOwn,
} from "./own-memo";
import { root } from "./root";
import { numberInMemo } from "./root-names";
import { Name, nameCells, prepareNames } from "./set-name";
import { work } from "./settings";
import {
  MOST_QUEUED,
  nextQueued,
  noteQueued,
  noteShared,
  openShared,
  placeInShared,
  prefetchShared,
  queue,
  recallShared,
} from "./shared-memo";

const GROWTH_FUEL: i32 = 32;
/** A memo of the thread's own that can grow no further is still the quicker, until it has been overwritten so often. */
const OVERWRITES: i32 = 3;

/** Once the root is named. A search that was stopped may have left its memo half grown, which only its own root should finish. */
export function dropOthersGrowth(): void {
  if (own.room <= 0 && own.rootNumber !== root.number) forgetMemo();
}

/** After `loadLocal`. */
export function openMemo(): void {
  prepareNames();
  if (!root.sharesSets) openOwn();
}

/** Turns to the shared memo, until the next root is loaded. */
export function shareSets(): void {
  root.numberInMemo = root.triesRecursion ? numberInMemo(root.number, root.order) : 0;
  root.sharesSets = root.numberInMemo !== 0;
  openShared(root.numberInMemo, root.order);
}

// @inline
export function nameSet(name: Name, cells: u64): void {
  nameCells(name, cells);
  if (root.sharesSets) placeInShared(name);
  else placeInOwn(name);
}

/** For the names from `first` up to `end`, which are `stride` bytes apart. */
// @inline
export function prefetch(first: usize, end: usize, stride: usize): void {
  if (root.sharesSets) prefetchShared(first, end, stride);
  else for (let at = first; at < end; at += stride) prefetchOwn(changetype<Name>(at));
}

// @inline
export function recall(name: Name): u32 {
  return root.sharesSets ? recallShared(name) : recallOwn(name);
}

/** The facts must include those that the memo has. */
// @inline
export function note(name: Name, facts: u32, costly: bool): void {
  if (root.sharesSets) noteShared(name, facts, costly);
  else noteOwn(name, facts);
}

/** Whether the thread's own memo must grow, or be handed over, before the search goes on. */
// @inline
export function memoNeedsCare(): bool {
  return own.room <= 0 || (root.sharesSets && own.rootNumber === root.number);
}

/** Gives the shared memo the next few entries of the thread's own, and forgets that after the last. */
function handOver(): void {
  for (let count = 0; count < MOST_QUEUED; count += 2) {
    queue(readEntry(nextQueued(), own.handedBytes, 0));
    queue(readEntry(nextQueued(), own.handedBytes, 1));
    own.handedBytes += 1 << own.bucketBits;
  }
  noteQueued(false);
  work.fuel--;
  if (own.handedBytes === ownBytes()) forgetMemo();
}

/** One step of what `memoNeedsCare` asks for. */
export function careForMemo(): void {
  if (own.room <= 0 && ownBytes() < 1 << own.mostBits) {
    growOwn();
    work.fuel -= GROWTH_FUEL;
  } else if (root.sharesSets) handOver();
  else if (!own.isFullGrown) {
    own.room = OVERWRITES << (own.countBits + 1);
    own.isFullGrown = true;
  } else {
    own.room = i32.MAX_VALUE;
    shareSets();
  }
}
