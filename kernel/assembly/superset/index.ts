import { faceCount, normalised, ofSize, POINTS, supersets, withoutMirrorPoints } from "./complex";
import { EXACT, known, remember } from "./table";

export { allocateTable, evictions } from "./table";

// @external("env", "keepGoing")
declare function keepGoing(nodes: i32): bool;

const NO: i32 = 0;
const YES: i32 = 1;
const STOPPED: i32 = -1;
const SLICE_NODES: i32 = 1024;

/** Each of at most 128 levels lists at most 128 options. */
const OPTIONS: usize = memory.data(128 * 128 * 16, 16);

export let unreported: i32 = 0;
let mirrors: bool = true;

function simplified(complex: v128): v128 {
  return normalised(mirrors ? withoutMirrorPoints(complex) : complex);
}

/** Whether some move leads to the value. `options` is free space. */
function reaches(complex: v128, value: i32, options: usize): i32 {
  if (++unreported === SLICE_NODES) {
    unreported = 0;
    if (!keepGoing(SLICE_NODES)) return STOPPED;
  }
  // Look every option up before descending into any, and keep the open ones, smallest first.
  let open = options;
  for (let lane = 0; lane < 2; lane++) {
    let faces = lane === 0 ? i64x2.extract_lane(complex, 0) : i64x2.extract_lane(complex, 1);
    for (; faces !== 0; faces &= faces - 1) {
      const option = simplified(v128.andnot(complex, supersets(64 * lane + (ctz(faces) as i32))));
      const knowledge = known(option);
      if (knowledge === (EXACT | value)) return YES;
      if (knowledge > value) continue;
      let at = open;
      for (; at > options && faceCount(v128.load(at - 16)) > faceCount(option); at -= 16) {
        v128.store(at, v128.load(at - 16));
      }
      v128.store(at, option);
      open += 16;
    }
  }
  for (let next = options; next < open; next += 16) {
    const answer = hasValue(v128.load(next), value, open);
    if (answer !== NO) return answer;
  }
  return NO;
}

/** The value is the least one that no move reaches, so those below are tried first and no higher one is. */
function hasValue(complex: v128, value: i32, options: usize): i32 {
  const knowledge = known(complex);
  if (knowledge & EXACT) return knowledge === (EXACT | value) ? YES : NO;
  for (let least = knowledge; least <= value; least++) {
    const answer = reaches(complex, least, options);
    if (answer === STOPPED) return STOPPED;
    remember(complex, answer === YES ? least + 1 : EXACT | least);
    if (answer === NO) return least === value ? YES : NO;
  }
  return NO;
}

/** Whether P(points, largest) has the value, after a set of `taken` points is taken (0 for none). */
export function ask(points: i32, largest: i32, taken: i32, value: i32, useMirrors: bool): i32 {
  mirrors = useMirrors;
  let complex = i64x2.splat(0);
  for (let size = 1; size <= largest; size++) complex = v128.or(complex, ofSize(size));
  for (let point = points; point < POINTS; point++) complex = v128.andnot(complex, supersets(1 << point));
  if (taken > 0) complex = v128.andnot(complex, supersets((1 << taken) - 1));
  return hasValue(simplified(complex), value, OPTIONS);
}

/** Whether the complex with these two halves has the value. */
export function askComplex(low: i64, high: i64, value: i32, useMirrors: bool): i32 {
  mirrors = useMirrors;
  return hasValue(simplified(i64x2(low, high)), value, OPTIONS);
}
