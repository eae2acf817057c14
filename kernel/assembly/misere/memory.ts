// The memory is a stack of scratch space, then the games, which are never freed, then the table of positions.
import { outOfMemory } from "./host";

const FIRST: usize = 1 << 16;

export let top: usize = 0;
let stackEnd: usize = 0;
let next: usize = 0;
let gamesEnd: usize = 0;

/** Gives the end of the games. */
export function layOut(stackBytes: usize, gameBytes: usize): usize {
  top = FIRST;
  stackEnd = next = FIRST + stackBytes;
  gamesEnd = next + gameBytes;
  return gamesEnd;
}

// @inline
export function push(bytes: usize): usize {
  const start = top;
  if (bytes > stackEnd - start) outOfMemory();
  top = start + bytes;
  return start;
}

// @inline
export function popTo(start: usize): void {
  top = start;
}

/** Grows the memory to `end` if it does not reach `needed`. */
export function claim(needed: usize, end: usize): void {
  const pages = memory.size();
  if ((needed - 1) >> 16 < (pages as usize)) return;
  if (memory.grow((((end - 1) >> 16) as i32) + 1 - pages) < 0) outOfMemory();
}

export function emptyStack(): void {
  top = FIRST;
}

/** The bytes are zero. */
export function allocate(bytes: usize): usize {
  const start = next;
  if (bytes > gamesEnd - start) outOfMemory();
  next = start + bytes;
  return start;
}

/** Of the games' room. */
// @inline
export function sixteenthsUsed(): i32 {
  return ((next - stackEnd) / ((gamesEnd - stackEnd) >> 4)) as i32;
}
