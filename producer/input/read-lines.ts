import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { MAX_LINE_LENGTH } from "../../games/formats/limits.js";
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

/** By their first bytes, in hexadecimal. */
const BINARY_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^(?:504b0304|d0cf11e0)/, "a zip archive or a spreadsheet; unpack it, or save it as CSV"],
  [/^(?:425a683.314159|fd377a585a00|28b52ffd|377abcaf)/, "compressed, and not by gzip; unpack it first"],
  [/^53514c69746520/, "an SQLite database, not text"],
];

/** A short file tells nothing of its language. Under any code page of one byte, equal labels stay equal. */
const ENCODINGS: string[] = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

export const nameOf = (source: string): string => (source === "-" ? "stdin" : source);

/** Gives a fault of a line, or of the file, the file's name; leaves other errors as they are. */
export function placed(error: unknown, source: string): unknown {
  if (error instanceof LineError) return new InputError(`${nameOf(source)}:${error.line}: ${error.message}`);
  const { code, errno, message } = error as NodeJS.ErrnoException;
  return code && errno ? new InputError(`${nameOf(source)}: ${CAUSES[code] ?? message}`) : error;
}

/** A file's bytes as text, piece by piece. ASCII is its own text, which spares graph6 the detector's slow start. */
export async function* decodeText(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<string> {
  let decoder: { write(bytes: Buffer): string; end(): string | undefined } | undefined;
  for await (const chunk of chunks) {
    if (!decoder && (!isAscii(chunk) || chunk.includes(0))) {
      const [{ detect }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
      decoder = iconv.getDecoder(detect(chunk, { detectEncodings: ENCODINGS }).encoding ?? "utf-8");
    }
    yield decoder ? decoder.write(chunk) : chunk.toString("ascii");
  }
  yield decoder?.end() ?? "";
}

/** Reads ahead until `enough` is satisfied. `all` starts from the beginning again. */
export async function peek<Item>(
  items: AsyncIterable<Item>,
  enough: (taken: readonly Item[]) => boolean,
): Promise<{ taken: Item[]; all: AsyncIterable<Item> }> {
  const iterator = items[Symbol.asyncIterator]();
  const taken: Item[] = [];
  while (!enough(taken)) {
    const next = await iterator.next();
    if (next.done) break;
    taken.push(next.value);
  }
  async function* all(): AsyncGenerator<Item> {
    yield* taken;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { taken, all: all() };
}

export const linesOf = (batches: readonly Lines[]): string[] => batches.flatMap(({ lines }) => lines);

/** A file, or standard input for "-", in batches of lines, whatever its line ends; unzipped if it is gzip. */
export async function* readLines(source: string): AsyncGenerator<Lines> {
  const stream = source === "-" ? process.stdin : createReadStream(source);
  try {
    const { taken, all } = await peek<Buffer>(stream, (taken) => Buffer.concat(taken).length > 1);
    const magic = Buffer.concat(taken).toString("hex", 0, 8);
    const binary = BINARY_FORMATS.find(([pattern]) => pattern.test(magic));
    if (binary) throw new InputError(`${nameOf(source)}: this is ${binary[1]}`);
    const zlib = magic.startsWith("1f8b") ? await import("node:zlib") : null;
    // A failure anywhere in a pipeline is thrown to the reader of its last stream.
    const bytes = zlib ? pipeline(all, zlib.createGunzip({ chunkSize: 2 ** 16 }), () => {}) : all;
    let [first, rest, afterReturn] = [1, "", false];
    for await (const piece of decodeText(bytes)) {
      if (piece === "") continue;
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
