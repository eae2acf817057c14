import { InputError } from "../input-error.js";
import { decodeMultigraph } from "./graph6.js";
import { isComment, LineError, shown } from "./lines.js";
import { refuseBySignature, refuseByStructure } from "./other-formats.js";

export const INPUT_FORMATS = [
  "graph6",
  "sparse6",
  "digraph6",
  "dimacs",
  "edgelist",
  "graphml",
  "gexf",
] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

const EXTENSIONS: readonly (readonly [InputFormat, RegExp])[] = [
  ["graph6", /\.(?:[gsd]6|graph6|sparse6|digraph6)$/],
  ["dimacs", /\.(?:col|clq|dimacs|gr)$/],
  ["edgelist", /\.(?:csv|tsv|tab|edgelist|edges|el|tgf|lgl|metis|adjlist)$/],
];
const GRAPH6_HEADER: RegExp = /^>>(?:di)?(?:graph|sparse)6<</;
const PROBLEM_LINE: RegExp = /^p\s+(?:edges?|col|clq|graph|sp|tw|td|ds|max|min|cnf)\s+\d/i;
/** The format is told from this many lines, not counting comments. */
const SAMPLE_LINES: number = 200;

export function formatOfName(name: string): InputFormat | undefined {
  const plain = name.toLowerCase().replace(/\.gz$/, "");
  return EXTENSIONS.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** The graph on a line of graph6 or its kin; "" for a blank, a comment, or nauty's own log lines. */
export function graphText(line: string): string {
  if (/^[&:]?[?-~]{1,60}$/.test(line) && line[0] !== "`") return line;
  const text = line.trim().replace(GRAPH6_HEADER, "");
  return isComment(text) || /^>[AZ] /.test(text) ? "" : text.replace(/\s#(?:\s.*)?$/, "").trimEnd();
}

export function isGraph6(text: string): boolean {
  // No label is this long, and decoding a large graph twice would be slow.
  if (text.length > 1000) return /^[&:]?[?-~]{1000}/.test(text);
  try {
    return decodeMultigraph(text).order >= 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** True if the lines leave no doubt, so that a slow pipe need not be waited for. */
export function isPlainlyGraph6(lines: Iterable<string>): boolean {
  let graphs = 0;
  for (const line of lines) {
    const text = graphText(line);
    if (text === "") continue;
    if (!isGraph6(text)) return false;
    if (++graphs === SAMPLE_LINES) break;
  }
  return graphs > 0;
}

/** The format of a file that starts with these lines. `named` is what its extension says. */
export function formatOfContent(start: readonly string[], named?: InputFormat): InputFormat {
  const counted = [...start.keys()].filter((index) => !/^\s*(?:$|[#%]|c(?:\s|$))/.test(start[index]));
  const lines = start.slice(0, counted[SAMPLE_LINES]);
  const texts = lines.map(graphText).filter(Boolean);
  const doubt = (text: string, other: string): LineError => {
    const line = lines.map(graphText).indexOf(text) + 1;
    return new LineError(line, `${shown(text)} could be ${other} or an edge list; pass --input-format`);
  };
  const root = texts[0]?.startsWith("<") && /<(graphml|gexf)\b/.exec(texts.join("\n"));
  if (root) return root[1] as InputFormat;
  if (!named && lines.some((line) => GRAPH6_HEADER.test(line))) return "graph6";
  const lettered = texts.every((text) => /^[cep](?:\s|$)/.test(text));
  const dimacs = texts.some((text) => PROBLEM_LINE.test(text) || (lettered && /^e\s+\d+\s+\d+$/.test(text)));
  if (dimacs && named) throw doubt(texts[0], "DIMACS");
  if (dimacs) return "dimacs";
  refuseBySignature(lines);

  // A line of graph6 is one word, and an edge is two. SQLite's separator is also a character of graph6.
  const graphs = texts.filter(isGraph6);
  const piped = graphs.length === 0 && texts.length > 1 && texts.every((text) => /^[^|]+\|/.test(text));
  const pairs = texts.map((text) => text.split(/[\s,;]+/, 2)).filter(({ length }) => length > 1 || piped);
  const mostly = graphs.length > 0 && graphs.length >= pairs.length;
  if (mostly && !named) return "graph6";
  const lonesAreGraphs = graphs.length > 0 && graphs.length * 2 >= texts.length - pairs.length;
  if (lonesAreGraphs && (mostly || !named)) throw doubt(graphs[0], "graph6");
  const column = pairs.filter(([first, next = ""]) => first.length > 1 && isGraph6(first) && !isGraph6(next));
  const listed = new Set(column.map(([first]) => first)).size;
  if (listed >= Math.max(1, pairs.length - 1, Math.min(pairs.length, 2))) throw doubt(texts[0], "graph6");
  if (named || pairs.length > 0) return "edgelist";
  refuseByStructure(lines, "");
  // Damaged graph6 must not pass for isolated vertices.
  const vertexName = texts.length === 1 ? /^(?:[a-z]|[a-z]?\d+)$/ : /^(?:[a-z]|[a-z]?\d+)$/i;
  return texts.every((text) => vertexName.test(text)) ? "edgelist" : "graph6";
}
