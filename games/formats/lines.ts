import type { Edge, Multigraph } from "../graph/graph.js";
import { InputError } from "../input-error.js";

/** A fault on one line. The reader, which knows the file's name, turns it into an InputError. */
export class LineError extends InputError {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(cause);
    this.line = line;
  }
}

export type Warn = (line: number, doubt: string) => void;

/** A file's one graph, or null if it has none, and how it was read. */
export type Read = [Multigraph | null, string];

/** What is needed to read a file of one graph. */
export interface Reading {
  /** Whether an edge is an arc. If it is not given, the file decides. */
  readonly arcs?: boolean;
  /** Whether the first row is a header. False also says that every row is an edge, whatever it looks like. */
  readonly header?: boolean;
  /** The two columns that hold the ends, as "A,B": names, or numbers from 1. */
  readonly columns?: string;
  readonly warn: Warn;
}

/** A code fence counts, as it comes along when a file is copied from a page. A spreadsheet's error does not. */
export const COMMENT: string = "#(?!N/A|(?:REF|VALUE|NULL|NUM|DIV/0)!|NAME\\?)|%|//|```\\w{0,20} *$";
const COMMENT_LINE: RegExp = new RegExp(`^\\s*(?:${COMMENT})`);

export const isComment = (text: string): boolean => COMMENT_LINE.test(text);
export const isInteger = (text: string): boolean => /^\d+$/.test(text);
export const isNumber = (text: string): boolean => /^[-+]?[.,]?\d[\d.,]*(?:e[-+]?\d+)?$/i.test(text);

/** A user's text, made fit for a one-line message. */
export function shown(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** `said` tells for each edge whether the file calls it an arc. Among arcs, any other edge runs both ways. */
export function oriented(
  edges: readonly Edge[],
  said: readonly boolean[],
  line: number,
  { arcs, warn }: Reading,
): Pick<Multigraph, "edges" | "directed"> {
  const stated = said.includes(true);
  const directed = arcs ?? stated;
  if (said.length > 0 && directed !== stated)
    warn(line, `the file says that it is ${stated ? "" : "un"}directed, and this is not followed`);
  const twoWay = directed && stated ? edges.filter((_, index) => !said[index]) : [];
  return { directed, edges: edges.concat(twoWay.map(([from, to]): Edge => [to, from])) };
}
