// Proved facts as they travel between processes and rest in the store.
import { BUFFER_BYTES, KEY } from "../../kernel/search.js";
import { SOLVER_VERSION } from "./context.js";

/** Raise it with any change to the kernel's keys or hashes. Batches of another format are passed over. */
const FACTS_FORMAT: number = 2;
const CHECK_BYTES: number = 8;
/** The checksum, the format, the solver's version, the shortcuts, and the length of the root's text. */
const HEADER_BYTES: number = CHECK_BYTES + 16;

export interface Facts {
  /** The paper's results that the proofs may rest on, as bits of `RULES`. */
  readonly shortcuts: number;
  /** The graph whose vertices any sets among the keys are of, as graph6 text; or empty. Other keys stand alone. */
  readonly root: Uint8Array;
  /** The kernel's keys with their facts, one after another. */
  readonly keys: Uint8Array;
}

/** Against damage, not forgery: two multiplicative hashes of all that follows it. */
function checksumOf(batch: Uint8Array): Uint8Array {
  let first = 0x811c9dc5;
  let second = batch.length;
  for (let at = CHECK_BYTES; at < batch.length; at++) {
    first = Math.imul(first ^ batch[at], 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ batch[at], 0x2c1b3c6d);
  }
  return new Uint8Array(Int32Array.of(first, second).buffer);
}

export function encodeFacts({ shortcuts, root, keys }: Facts): Uint8Array {
  const batch = new Uint8Array(HEADER_BYTES + root.length + keys.length);
  new Uint32Array(batch.buffer, CHECK_BYTES, 4).set([FACTS_FORMAT, SOLVER_VERSION, shortcuts, root.length]);
  batch.set(root, HEADER_BYTES);
  batch.set(keys, HEADER_BYTES + root.length);
  batch.set(checksumOf(batch));
  return batch;
}

/** Null if the batch is damaged or of another version. Losing facts costs only time. */
export function decodeFacts(batch: Uint8Array): Facts | null {
  if (batch.length < HEADER_BYTES || checksumOf(batch).some((byte, at) => byte !== batch[at])) return null;
  const [format, version, shortcuts, rootBytes] = new Uint32Array(
    Uint8Array.from(batch.subarray(CHECK_BYTES, HEADER_BYTES)).buffer,
  );
  if (format !== FACTS_FORMAT || version !== SOLVER_VERSION) return null;
  const root = batch.subarray(HEADER_BYTES, HEADER_BYTES + rootBytes);
  return { shortcuts, root, keys: batch.subarray(HEADER_BYTES + rootBytes) };
}

function keyEnd(keys: Uint8Array, at: number): number {
  return at + KEY.headerBytes + 8 * (keys[at + KEY.words] | (keys[at + KEY.words + 1] << 8));
}

/** A batch of the facts that took at least 2 to the power `cost` of nodes, or null if there are none. */
export function keptPart(batch: Uint8Array, cost: number): Uint8Array | null {
  const facts = decodeFacts(batch);
  if (facts === null) return null;
  const { keys } = facts;
  const kept = new Uint8Array(keys.length);
  let length = 0;
  for (let at = 0; at < keys.length; at = keyEnd(keys, at)) {
    if (keys[at + KEY.cost] < cost) continue;
    kept.set(keys.subarray(at, keyEnd(keys, at)), length);
    length += keyEnd(keys, at) - at;
  }
  return length === 0 ? null : encodeFacts({ ...facts, keys: kept.subarray(0, length) });
}

/** Cuts the keys into runs that fit the kernel's buffer. */
export function* runsOf(keys: Uint8Array): Generator<Uint8Array> {
  let first = 0;
  for (let at = 0; at < keys.length && keys.length - first > BUFFER_BYTES; at = keyEnd(keys, at)) {
    if (keyEnd(keys, at) - first <= BUFFER_BYTES) continue;
    yield keys.subarray(first, at);
    first = at;
  }
  yield keys.subarray(first);
}
