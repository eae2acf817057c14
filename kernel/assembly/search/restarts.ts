// The first moves of a search are chosen before it has learnt which vertices serve well, and most of its work
// follows from them. So a young search goes back to its question a few times, with all that it has proved.
import { isExact } from "./facts";
import { Frame, Kind, stack } from "./frame";
import { settings } from "./settings";
import { remember } from "./table";

/** In nodes. Each restart comes twice as late as the one before; a later one would abandon too much. */
const FIRST: u64 = 500;
const LAST: u64 = 16_000;

let firstNode: u64 = 0;
let next: u64 = 0;

export function planRestarts(): void {
  firstNode = settings.nodes;
  next = FIRST;
}

export function restartIsDue(): bool {
  return next <= LAST && stack.top !== null && settings.nodes - firstNode >= next;
}

/** Empties the stack into the table. */
export function unwindForRestart(): void {
  next *= 2;
  for (let frame: Frame | null = stack.top; frame; frame = stack.top) {
    stack.top = frame.below;
    if (frame.kind === Kind.Sum) continue;
    if (!isExact(frame.entry.facts)) frame.entry.facts = frame.ruledOutFacts();
    remember(frame.entry);
  }
}
