import { constants, deflateSync, inflateSync } from "node:zlib";
import type { Values } from "../periods/guy-smith.js";

export type Width = 1 | 2 | 4;

/** The most heaps in one chunk. */
export const CHUNK_HEAPS: number = 2 ** 21;

/** Consecutive values, as they are stored and sent: little-endian integers of `width` bytes, under zlib. */
export interface Chunk {
  readonly count: number;
  readonly width: Width;
  readonly data: Uint8Array;
  /** What else the engine needs to go on from them, under zlib: the values of a chain's other shapes. */
  readonly state?: Uint8Array | null;
}

const ARRAYS: Record<Width, Uint8ArrayConstructor | Uint16ArrayConstructor | Uint32ArrayConstructor> = {
  1: Uint8Array,
  2: Uint16Array,
  4: Uint32Array,
};

export function newValues(width: number, count: number): Values {
  return new ARRAYS[width as Width](count);
}

export function packChunk(values: Values, state?: Uint8Array): Chunk {
  let bits = 0;
  for (let at = 0; at < values.length; at++) bits |= values[at];
  const width = bits >>> 16 ? 4 : bits >>> 8 ? 2 : 1;
  const narrowed = newValues(width, values.length);
  narrowed.set(values);
  // Without a period there is little to match, and matching is most of zlib's time.
  const data = deflateSync(narrowed, { strategy: constants.Z_HUFFMAN_ONLY, chunkSize: 2 ** 18 });
  return { count: values.length, width, data, state: state && deflateSync(state) };
}

/** Throws for a damaged chunk: zlib carries a checksum. */
export function unpackChunk({ count, width, data }: Chunk): Values {
  const size = count * width;
  const bytes = inflateSync(data, { maxOutputLength: size + 1, chunkSize: size + 64 });
  if (bytes.length !== size)
    throw new Error(`a chunk of ${count} heaps holds ${bytes.length} bytes, not ${size}`);
  const aligned = bytes.byteOffset % width === 0 ? bytes : new Uint8Array(bytes);
  return new ARRAYS[width](aligned.buffer as ArrayBuffer, aligned.byteOffset, count);
}

export function stateIn({ state }: Pick<Chunk, "state">): Uint8Array | undefined {
  return state ? inflateSync(state) : undefined;
}
