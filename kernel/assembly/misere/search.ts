// A position has the value k if no option has it, and it has no smaller value itself.
import { heightOf, optionsOf, recordOf } from "./games";
import { imageOf, smallOrder, symmetryCount, takenBy, takeSmallComponents, writeImage } from "./graph";
import { countNode } from "./host";
import { mex, sortDistinct } from "./lists";
import { popTo, push, top } from "./memory";
import { askedOf, pushParts, questionBytes, tameValueOf, writeQuestion } from "./question";
import { SMALL_HEAPS } from "./reduce";
import { copy, isEmpty, nextIn, precedes, remove, setBytes, sizeOf, subtract } from "./sets";
import { lookUp, remember } from "./table";

/** An entry's word is the logarithm of its cost, then EXACT and the value, or else a bit for each value ruled out. */
const COST_SHIFT: u32 = 26;
const EXACT: u32 = 1 << 25;
const KNOWLEDGE: u32 = (1 << COST_SHIFT) - 1;

export let searchNodes: u64 = 0;

// @inline
function knowledgeOf(question: usize): u32 {
  const value = tameValueOf(question);
  return value >= 0 ? EXACT | value : lookUp(question) & KNOWLEDGE;
}

/** 1 for yes, 0 for no, -1 if the knowledge does not say. */
// @inline
function answerFrom(knowledge: u32, k: i32): i32 {
  if (knowledge & EXACT) return i32((knowledge ^ EXACT) === k);
  return k < SMALL_HEAPS && (knowledge >> k) & 1 ? 0 : -1;
}

function learn(question: usize, knowledge: u32, nodes: u64): void {
  const word = lookUp(question);
  const cost = max<u32>(word >> COST_SHIFT, min<u32>(31, 64 - (clz(nodes) as u32)));
  const known =
    word & EXACT ? word & KNOWLEDGE : knowledge & EXACT ? knowledge : (word & KNOWLEDGE) | knowledge;
  remember(question, (cost << COST_SHIFT) | known);
}

/** Replaces the set by the least of its images under the symmetries. */
export function takeLeastImage(set: usize): void {
  const given = push(2 * setBytes);
  const image = given + setBytes;
  copy(given, set);
  for (let symmetry = 0; symmetry < symmetryCount; symmetry++) {
    writeImage(image, symmetry, given);
    if (precedes(image, set)) copy(set, image);
  }
  popTo(given);
}

/** Puts on the stack the question k about each option, and gives their number. */
function pushOptions(question: usize, k: i32, parts: usize, partCount: i32): i32 {
  let count = sizeOf(question);
  for (let at = 0; at < partCount; at++) {
    const part = load<u32>(parts + 4 * at);
    if (at === 0 || part !== load<u32>(parts + 4 * (at - 1))) count += recordOf(part).optionCount;
  }
  const options = push(count * questionBytes());
  const images = push((symmetryCount + 2) * setBytes);
  const image = images + symmetryCount * setBytes;
  const small = image + setBytes;
  for (let symmetry = 0; symmetry < symmetryCount; symmetry++)
    writeImage(images + symmetry * setBytes, symmetry, question);
  let option = options;
  for (let vertex = nextIn(question, 0); vertex >= 0; vertex = nextIn(question, vertex + 1)) {
    subtract(option, question, takenBy(vertex));
    copy(small, option);
    const added = takeSmallComponents(option, smallOrder);
    subtract(small, small, option);
    for (let symmetry = 0; symmetry < symmetryCount && !isEmpty(option); symmetry++) {
      subtract(image, images + symmetry * setBytes, takenBy(imageOf(symmetry, vertex)));
      for (let gone = nextIn(small, 0); gone >= 0; gone = nextIn(small, gone + 1))
        remove(image, imageOf(symmetry, gone));
      if (precedes(image, option)) copy(option, image);
    }
    writeQuestion(option, parts, partCount, -1, added, k);
    option += questionBytes();
  }
  for (let at = 0; at < partCount; at++) {
    const part = load<u32>(parts + 4 * at);
    if (at > 0 && part === load<u32>(parts + 4 * (at - 1))) continue;
    for (let index = 0; index < recordOf(part).optionCount; index++, option += questionBytes()) {
      copy(option, question);
      writeQuestion(option, parts, partCount, at, load<u32>(optionsOf(part) + 4 * index), k);
    }
  }
  popTo(images);
  return count;
}

export const w0: i32 = 0;
export const w1: i32 = 0;
export const w2: i32 = 0;
export const w3: i32 = 0;
export const w4: i32 = 0;
export const w5: i32 = 0;

/** Lighter options are tried first. */
function weightOf(question: usize, knowledge: u32): u32 {
  let weight = 8000 + 16 * sizeOf(question);
  for (let index = 0; index < 3; index++) {
    const game = load<u32>(question + setBytes + 4 * index);
    weight += w0 * heightOf(game) + (game === 0 ? 0 : w1 * recordOf(recordOf(game).first).optionCount);
  }
  if (isEmpty(question)) weight -= w4;
  weight -= w2 * popcnt(knowledge);
  if (askedOf(question) > 1) weight += w3 * (askedOf(question) >> 1);
  return weight;
}

export function hasValue(question: usize): bool {
  const k = askedOf(question);
  const known = answerFrom(knowledgeOf(question), k);
  if (known >= 0) return known === 1;
  if (k >= SMALL_HEAPS) return misereValue(question) === k;
  const before = searchNodes++;
  const parts = top;
  const partCount = pushParts(question);
  const options = top;
  const count = pushOptions(question, k, parts, partCount) + k;
  countNode(count);
  for (let smaller = 0; smaller < k; smaller++) {
    const option = push(questionBytes());
    copy(option, question);
    writeQuestion(option, parts, partCount, -1, 0, smaller);
  }

  const open = push(4 * count);
  const indexBits = 32 - clz(count);
  const heaviest = u32.MAX_VALUE >> indexBits;
  let openCount = 0;
  let holds = true;
  for (let at = 0; holds && at < count; at++) {
    const option = options + at * questionBytes();
    const knowledge = knowledgeOf(option);
    const answer = answerFrom(knowledge, askedOf(option));
    if (answer < 0)
      store<u32>(open + 4 * openCount++, (min(weightOf(option, knowledge), heaviest) << indexBits) + at);
    holds = answer !== 1;
  }
  if (holds) sortDistinct(open, openCount);
  for (let at = 0; holds && at < openCount; at++)
    holds = !hasValue(options + (load<i32>(open + 4 * at) & ((1 << indexBits) - 1)) * questionBytes());
  learn(question, holds ? EXACT | k : 1 << k, searchNodes - before);
  popTo(parts);
  return holds;
}

/** The value of the question's position. Past the small values it is the mex of all options'. */
export function misereValue(question: usize): i32 {
  const knowledge = knowledgeOf(question);
  if (knowledge & EXACT) return knowledge ^ EXACT;
  const before = searchNodes;
  const parts = top;
  const partCount = pushParts(question);
  const asked = push(questionBytes());
  copy(asked, question);
  let value = 0;
  for (; value < SMALL_HEAPS; value++) {
    writeQuestion(asked, parts, partCount, -1, 0, value);
    if (hasValue(asked)) break;
  }
  if (value === SMALL_HEAPS) {
    const options = top;
    // Beside so large a heap no other changes places with it, and the lowest bit is the option's own heap of 1.
    const count = pushOptions(question, SMALL_HEAPS, parts, partCount);
    countNode(count);
    const values = push(4 * count);
    for (let at = 0; at < count; at++) {
      const option = options + at * questionBytes();
      store<i32>(values + 4 * at, misereValue(option) ^ (askedOf(option) & 1));
    }
    value = mex(values, count);
  }
  learn(question, EXACT | value, searchNodes - before);
  popTo(parts);
  return value;
}
