// Formats that are not read. Each would parse as an edge list of another graph, so it is refused by name.
import type { Edge } from "../graph/graph.js";
import { listedBothWays } from "./dimacs.js";
import { isComment, isInteger, LineError } from "./lines.js";

/** The header spares the result every doubt about its first row. */
const awk = (program: string): string =>
  `awk 'BEGIN{print "from to"} {gsub(/[][,;:\\r]/," ")} ${program}' FILE`;
const igraph = (format: string): string =>
  `python3 -c 'import sys,igraph; igraph.load(sys.argv[1],"${format}").write_graphml(sys.stdout)' FILE`;

/** Each command prints a file that is read. */
export const CONVERSIONS = {
  "adjacency lists": awk("/^[#%]/{next} NF==1; {for(i=2;i<=NF;i++) print $1,$i}"),
  "an edge list on its side": awk(
    "/^[#%]/||!NF{next} !r++{split($0,a);next} {for(i=1;i<=NF;i++) print a[i],$i}",
  ),
  "TGF (Trivial Graph Format)": awk('/^#/{e=1;next} {print $1,(e?$2:"")}'),
  LGL: awk("/^#/{v=$2;print v;next} NF{print v,$1}"),
  METIS: awk(
    "/^%/||!(n||NF){next} !n{n=$1;w=$3%10;s=int($3/100)+int($3/10)%10*($4?$4:1);next} " +
      "++v<=n{print v; for(i=s+1;i<=NF;i+=w+1) if($i>v) print v,$i}",
  ),
  "Matrix Market":
    'awk \'NR==1{k=/general/?"a":"e"} /^%/||NF<2{next} !n++{if($1!=$2){s=$1;k="e"} ' +
    'print "p edge",$2+s,$3;next} {print k,$1,$2+s}\' FILE',
  "NetworkX's multiline adjacency list": awk("/^#/{next} d-->0{print v,$1;next} {v=$1;d=$2;print v}"),
  GML: igraph("gml"),
  Pajek: igraph("pajek"),
  "UCINET's DL": igraph("dl"),
  DOT:
    'gvpr \'BEG_G{print("from\\tto\\ttype")} N{print(name)} ' +
    'E{print(tail.name,"\\t",head.name,isDirect($G)?"\\tDirected":"\\tUndirected")}\' FILE',
} as const;

function refusal(name: string, command: string = CONVERSIONS[name as keyof typeof CONVERSIONS]): string {
  const remedy = command ? `convert it with: ${command}` : "save it as graph6, GraphML or an edge list";
  return `this looks like ${name}, which is not read; ${remedy}`;
}

/** For a matrix that starts at this line, whatever labels stand before its entries. */
export function matrixRefusal(line: number, size: number): string {
  const row = `print ++v; for(i=1;i<=${size};i++) if($(NF-${size}+i)+0) print v,i`;
  return refusal("an adjacency matrix", awk(`NR>=${line}&&NF>=${size}&&v<${size}{${row}}`));
}

/** For the first lines with their comments, or else without. */
const SIGNATURES: readonly (readonly [string, RegExp])[] = [
  ["Matrix Market", /^%+MatrixMarket/i],
  ["NetworkX's multiline adjacency list", /^#.*\n# GMT .*\n#.*\n(?:.* \d+\n)+\S+ \{/],
  ["adjacency lists", /^#.*\n# GMT .*\n#|^(?:\w+: .*\n|\w+:\n){2}(?:$|\w+:\s)/],
  ["an adjacency matrix", /^(?:\d+\n)?(?:[01]{3,}\n){3,}$/],
  ["DOT", /^(?:\/\*[\s\S]*?\*\/\s*)?(?:strict\s+)?(?:di)?graph\b[^\n{]{0,200}\s{0,9}\{(?!['}])/i],
  ["GML", /^(?:Creator .*\n)?(?:Version .*\n)?graph\s*\[/],
  ["Pajek", /^\*(?:vertices|network)\b/i],
  ["UCINET's DL", /^dl[\s,]+n\s*=/i],
  ["GDF", /^nodedef>/],
  ["LEDA", /^LEDA\.GRAPH/],
  ["XML or HTML", /^<[?!]|^<html\b/i],
  ["JSON", /^(?:\{\s*(?:"|\S+: *[[{])|\[\s*[[{]["\s\d]|\[\n)/],
  ["nauty's listing", /^(?:Graph \d+, order \d+|(?:\d+\n)?0 : [\d ]*;)/],
];

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const isData = (text: string): boolean => text.trim() !== "" && !isComment(text);
const rowsOf = (lines: readonly string[]): string[][] => lines.filter(isData).map(wordsOf);

export function refuseBySignature(lines: readonly string[]): void {
  const trimmed = lines.map((text) => `${text.slice(0, 300).trim()}\n`);
  const tops = [trimmed.join(""), trimmed.filter(isData).join("")];
  const found = SIGNATURES.find(([, pattern]) => tops.some((top) => pattern.test(top)));
  if (found) throw new LineError(1, refusal(found[0]));
}

/** These have no signature, and show only in the whole file. */
export function refuseByStructure(lines: readonly string[], fileName: string): void {
  const named = (extension: string): boolean => new RegExp(`\\.${extension}(?:\\.gz)?$`, "i").test(fileName);
  const name =
    (isTgf(lines, named("tgf")) && "TGF (Trivial Graph Format)") ||
    ((named("metis") || isMetis(lines)) && "METIS") ||
    ((named("lgl") || isLgl(lines)) && "LGL") ||
    (named("adj(?:list)?") && rowsOf(lines).some((row) => row.length > 2) && "adjacency lists");
  if (name) throw new LineError(1, refusal(name));
}

/** Vertices with their labels, a line "#", and edges between them. With no labels it is an edge list. */
function isTgf(lines: readonly string[], named: boolean): boolean {
  const mark = lines.findIndex((text) => text.trim() === "#");
  const nodes = rowsOf(lines.slice(0, mark < 0 && named ? undefined : Math.max(mark, 0)));
  if (nodes.length === 0) return false;
  const [ids, edges] = [new Set(nodes.map(([id]) => id)), rowsOf(lines.slice(mark))];
  const joined = edges.length > 1 && edges.every(([from, to]) => ids.has(from) && ids.has(to));
  return nodes.some((row) => row.length > 1) && (named || (ids.size === nodes.length && joined));
}

/** "n m [format [weights]]", and then line i lists the neighbours of vertex i, among any weights. */
function isMetis(lines: readonly string[]): boolean {
  const top = lines.findIndex(isData);
  const counts = wordsOf(lines[top] ?? "");
  const [order, size, format = 0, weights = 1] = counts.map(Number);
  if (!counts.every(isInteger) || !(size > 1) || !/^[01]{1,3}$/.test(`${format}`)) return false;
  const lists = lines.slice(top + 1).filter((text) => !isComment(text));
  if (lists.findLastIndex((text) => text.trim() !== "") >= order) return false;
  const first = Math.floor(format / 100) + (Math.floor(format / 10) % 10) * weights;
  const arcs = lists.flatMap((text, index) =>
    wordsOf(text)
      .slice(first)
      .flatMap((word, at): Edge[] => (at % (1 + (format % 10)) === 0 ? [[index + 1, Number(word)]] : [])),
  );
  const loopless = arcs.every(([from, to]) => from !== to);
  return loopless && (arcs.length === 2 * size || arcs.length === size) && listedBothWays(arcs, order + 1);
}

/** "# a" above a line for each neighbour of a, with or without a weight. */
function isLgl(lines: readonly string[]): boolean {
  if (!/^# \S+\s*$/.test(lines.find((text) => text.trim() !== "") ?? "")) return false;
  const rows = lines.map(wordsOf).filter(({ length }) => length > 0);
  const heads = new Set(rows.filter(([first]) => first === "#").map(([, name]) => name));
  const fits = ([name, weight = "1", more]: string[], at: number): boolean =>
    !more &&
    (name === "#" || (!Number.isNaN(+weight) && !/[,;]/.test(name) && `${rows[at - 1]}` !== `#,${name}`));
  return rows.every(fits) && rows.some(([name]) => heads.has(name));
}
