// Lists of 32-bit numbers.
import { popTo, push } from "./memory";

/** Sorts in place, drops repeats, and gives the new length. Shell's method, since most lists are short. */
export function sortDistinct(list: usize, count: i32): i32 {
  let gap = 1;
  while (gap < count / 9) gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3) {
    for (let from = gap; from < count; from++) {
      const item = load<u32>(list + 4 * from);
      let to = from;
      for (; to >= gap && load<u32>(list + 4 * (to - gap)) > item; to -= gap)
        store<u32>(list + 4 * to, load<u32>(list + 4 * (to - gap)));
      store<u32>(list + 4 * to, item);
    }
  }
  let kept = min(count, 1);
  for (let at = 1; at < count; at++) {
    const item = load<u32>(list + 4 * at);
    if (item !== load<u32>(list + 4 * (kept - 1))) store<u32>(list + 4 * kept++, item);
  }
  return kept;
}

/** For an ascending list. */
export function includes(list: usize, count: i32, item: u32): bool {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (load<u32>(list + 4 * middle) < item) low = middle + 1;
    else high = middle;
  }
  return low < count && load<u32>(list + 4 * low) === item;
}

export function mex(list: usize, count: i32): i32 {
  if (count < 64) {
    let seen: u64 = 0;
    for (let at = 0; at < count; at++) seen |= (1 as u64) << min<u32>(load<u32>(list + 4 * at), 63);
    return ctz(~seen) as i32;
  }
  const seen = push(count + 1);
  memory.fill(seen, 0, count + 1);
  for (let at = 0; at < count; at++) {
    const value = load<u32>(list + 4 * at);
    if (value < (count as u32)) store<u8>(seen + value, 1);
  }
  let least = 0;
  while (load<u8>(seen + least)) least++;
  popTo(seen);
  return least;
}
