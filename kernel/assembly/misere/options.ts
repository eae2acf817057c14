// The options of a position, each as a question. An option's record is the question, whose set is the least image under
// the symmetries, then the set as it was played, so that a vertex is the same move all the way down.
import { add } from "./games";
import { imageOf, symmetryCount, takenBy, writeImage } from "./graph";
import { popTo, push } from "./memory";
import { questionBytes, writeQuestion } from "./question";
import { copy, firstOf, isEmpty, keepLeast, remove, setBytes, subtract } from "./sets";
import { smallOrder, takeSmallComponents } from "./trees";

// @inline
export function recordBytes(): i32 {
  return questionBytes() + setBytes;
}

// @inline
export function playedSet(record: usize): usize {
  return record + questionBytes();
}

/** Puts on the stack the set's image under each symmetry. */
export function pushImages(set: usize): usize {
  const images = push(symmetryCount * setBytes);
  for (let symmetry = 0; symmetry < symmetryCount; symmetry++)
    writeImage(images + symmetry * setBytes, symmetry, set);
  return images;
}

/** The record of a whole position: a set of any vertices, beside a game. */
export function pushRecord(set: usize, game: u32, k: i32): usize {
  const record = push(recordBytes());
  copy(playedSet(record), set);
  writeQuestion(record, 0, 0, -1, add(game, takeSmallComponents(playedSet(record), smallOrder)), k);
  copy(record, playedSet(record));
  const images = pushImages(record);
  for (let symmetry = 0; symmetry < symmetryCount; symmetry++)
    keepLeast(record, images + symmetry * setBytes);
  popTo(images);
  return record;
}

/** Writes the two sets of the option that the vertex leads to, and gives the sum of the small components that it cuts off. */
// @inline
export function playVertex(option: usize, record: usize, images: usize, vertex: i32): u32 {
  const set = playedSet(option);
  const small = push(2 * setBytes);
  const image = small + setBytes;
  subtract(set, playedSet(record), takenBy(vertex));
  copy(small, set);
  const added = takeSmallComponents(set, smallOrder);
  subtract(small, small, set);
  copy(option, set);
  for (let symmetry = isEmpty(set) ? symmetryCount : 0; symmetry < symmetryCount; symmetry++) {
    subtract(image, images + symmetry * setBytes, takenBy(imageOf(symmetry, vertex)));
    for (let at = 0; at < setBytes; at += 8)
      for (let word = load<u64>(small + at); word !== 0; word &= word - 1)
        remove(image, imageOf(symmetry, firstOf(word, at)));
    keepLeast(option, image);
  }
  popTo(small);
  return added;
}

/** For a move that is not in the graph. */
// @inline
export function keepSets(option: usize, record: usize): void {
  copy(option, record);
  copy(playedSet(option), playedSet(record));
}
