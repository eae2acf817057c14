import { createReadStream } from "node:fs";
import { createRequire } from "node:module";
import { pipeline } from "node:stream";
import type Iconv from "iconv-lite";
import type * as Jschardet from "jschardet";
import { graphText, isPlainlyGraph6 } from "../../games/formats/detect.js";
import { MAX_FILE_LENGTH, MAX_LINE_LENGTH } from "../../games/formats/limits.js";
import { LineError } from "../../games/formats/lines.js";
import { InputError } from "../../games/input-error.js";

export interface Lines {
  /** The number of the first of them, from 1. */
  readonly first: number;
  readonly lines: readonly string[];
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "a folder, not a file",
  EACCES: "no permission to read it",
  Z_BUF_ERROR: "the gzip data is cut short",
  Z_DATA_ERROR: "the gzip data is damaged",
};

/** A short file tells nothing of its language. Under any code page of one byte, equal labels stay equal. */
const ENCODINGS: string[] = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];
/** Any file of one graph is sampled whole, since its first accent may come late. */
const SAMPLE_BYTES: number = MAX_FILE_LENGTH;
const NO_TEXT: string =
  "this is not text in UTF-8, UTF-16 or Windows-1252; unpack a zip archive, or save a workbook as CSV";

export const nameOf = (source: string): string => (source === "-" ? "stdin" : source);
export const linesOf = (batches: readonly Lines[]): string[] => batches.flatMap(({ lines }) => lines);

/** Gives a fault of a line, or of the file, the file's name; leaves other errors as they are. */
export function placed(error: unknown, source: string): unknown {
  if (error instanceof LineError) return new InputError(`${nameOf(source)}:${error.line}: ${error.message}`);
  const { code, errno, message } = error as NodeJS.ErrnoException;
  return code && errno ? new InputError(`${nameOf(source)}: ${CAUSES[code] ?? message}`) : error;
}

/** Reads ahead until `enough` is satisfied. `all` starts from the beginning again. */
export async function peek<Item>(
  items: AsyncIterable<Item>,
  enough: (taken: readonly Item[]) => boolean,
): Promise<{ taken: Item[]; all: AsyncIterable<Item> }> {
  const iterator = items[Symbol.asyncIterator]();
  const taken: Item[] = [];
  for (let next = await iterator.next(); !next.done; next = await iterator.next())
    if (taken.push(next.value) && enough(taken)) break;
  async function* all(): AsyncGenerator<Item> {
    yield* taken;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { taken, all: all() };
}

/** Bytes as text, piece by piece, in the encoding that jschardet finds. */
export async function* decodeText(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  // As CommonJS they load in half the time.
  const load = createRequire(import.meta.url);
  const [{ chardet }, iconv]: [typeof Jschardet, typeof Iconv] = [load("jschardet"), load("iconv-lite")];
  let length = 0;
  const { taken, all } = await peek(chunks, (some) => {
    length += some[some.length - 1].length;
    return length >= SAMPLE_BYTES;
  });
  const sample = Buffer.concat(taken);
  // By its first letters alone, jschardet would take "BMW,Audi" for a bitmap.
  if (/\w/.test(sample.toString("latin1", 0, 1))) sample.write(" ");
  const { encoding } = chardet.detect(sample, { includeEncodings: ENCODINGS, maxBytes: SAMPLE_BYTES });
  if (!encoding) throw new LineError(1, NO_TEXT);
  yield* pipeline(all, iconv.decodeStream(encoding), () => {}) as AsyncIterable<string>;
}

async function unzipped(chunks: AsyncIterable<Buffer>): Promise<AsyncIterable<Buffer>> {
  const { taken, all } = await peek(chunks, (some) => Buffer.concat(some).length > 1);
  if (Buffer.concat(taken).toString("hex", 0, 2) !== "1f8b") return all;
  // A failure anywhere in a pipeline is thrown to the reader of its last stream.
  return pipeline(all, (await import("node:zlib")).createGunzip({ chunkSize: 2 ** 16 }), () => {});
}

/** A file, or standard input for "-", in batches of lines, whatever its line ends. */
export async function* readLines(source: string): AsyncGenerator<Lines> {
  const stream = source === "-" ? process.stdin : createReadStream(source);
  try {
    // graph6 is defined as bytes and has no encoding, so a pipe from nauty need not wait for a sample.
    const top = (chunks: readonly Buffer[]): string[] => `${Buffer.concat(chunks)}`.split("\n", 200);
    const told = (chunks: readonly Buffer[]): boolean => chunks.length > 16 || top(chunks).some(graphText);
    const { taken, all } = await peek(await unzipped(stream), told);
    const graph6 = isPlainlyGraph6(top(taken).slice(0, -1));
    let [first, rest, afterReturn] = [1, "", false];
    for await (const chunk of graph6 ? all : decodeText(all)) {
      const piece = chunk.toString();
      const text = afterReturn && piece[0] === "\n" ? piece.slice(1) : piece;
      afterReturn = piece.endsWith("\r");
      const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
      lines[0] = rest + lines[0];
      if (lines[0].length > MAX_LINE_LENGTH)
        throw new LineError(first, `the line is longer than the limit of ${MAX_LINE_LENGTH} characters`);
      rest = lines.pop() ?? "";
      if (lines.length > 0) yield { first, lines };
      first += lines.length;
    }
    if (rest !== "") yield { first, lines: [rest] };
  } finally {
    stream.destroy();
  }
}
