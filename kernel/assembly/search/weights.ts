// What a cell adds to the logarithm of a position's work, by its degree. Set by trial.
import { get } from "./arrays";

/** It falls about as in the Caro-Wei bound on the length of a game; fewer nodes were counted with that than with the order. */
export const VERTEX_WEIGHTS: usize = memory.data<u8>(
  [255, 209, 139, 97, 80, 66, 56, 49, 43, 39, 35, 32, 29, 27, 25, 24],
  16,
);

export const DENSE_WEIGHTS: usize = memory.data<u8>(
  [255, 200, 150, 130, 120, 110, 105, 102, 100, 100, 100, 100, 100, 100, 100, 100],
  16,
);

/** For the vertices of a graph whose edges are the moves: 8 degrees unmarked, then 8 marked. Only the latter are odd. */
export const END_WEIGHTS: usize = memory.data<u8>(
  [2, 90, 114, 124, 128, 130, 132, 134, 181, 203, 213, 217, 219, 221, 223, 225],
  16,
);

// @inline
export function weightAt(weights: usize, degree: i32): i32 {
  return get<u8>(weights, min(degree, 15));
}
