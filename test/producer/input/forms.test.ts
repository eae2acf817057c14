// Oracle: each file is typed here from a known graph, in the form that the named program gives it.
import { execSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { drawn, read, saved } from "./reading.js";

/** The graph, the line that says what was read, and the warnings. */
async function heard(content, options = {}) {
  const notes = [];
  const graph = await drawn(content, { ...options, note: (line) => notes.push(line.replace(/^[^:]*/, "")) });
  return { graph, summary: notes[0], warnings: notes.slice(1).join("\n") };
}

const graphml = (graph, rest) =>
  `<?xml version="1.0"?>\n<graphml>\n<key for="port" id="d1"/><key for="graphml" id="d2"/>\n<graph ${graph}>
<node id="a"><data key="d0"><y:Label xmlns:y="y"/></data></node><node id="b"/><node id="c"/>\n${rest}</graph></graphml>`;
const gexf = (graph, edges) =>
  `<gexf><graph ${graph}><nodes><node id="a"/><node id="b"/><node id="c"/></nodes><edges>${edges}</edges></graph></gexf>`;
const AB = '<edge id="0" source="a" target="b"/>';

test.each([
  ["R's write.csv", '"","u","v"\n"1","a","b"\n"2","b","c"\n', {}, "a~b/b~c"],
  ["R's write.table", '"V1" "V2"\n"1" 5 6\n"2" 6 7\n', {}, "5~6/6~7"],
  ["R's write.table of some rows", '"u" "v"\n"3" "a" "b"\n"5" "c" "b"\n', {}, "a~b/c~b"],
  ["a weight with no name", "source target\n1 a 0.5\n2 b 0.5\n1 b 0.5\n", {}, "1~a/2~b/1~b"],
  ["counts on two lines", "5\n3\n1 2\n2 3\n3 5\n", { header: true }, "1~2/2~3/3~5/4"],
  [
    "counts above rows that would be loops in METIS",
    "4 3\n1 2\n1 3\n2 3\n",
    { header: true },
    "1~2/1~3/2~3/0",
  ],
  ["the ends in reverse, and a source with no target", "km,to,from\n500,b,a\n,,c\n", {}, "a~b/c"],
  ["the ends in reverse, above an isolated vertex", "to,from\n1.5,2.5\n3.5\n", {}, "2.5~1.5/3.5"],
  ["a printed data frame", "  from to\n1    5  6\n2    6  7\n", {}, "5~6/6~7"],
  ["pandas", ",0,1\n0,a,b\n1,b,c\n2,d,\n", { header: true }, "a~b/b~c/d"],
  ["pandas, saved twice", ",Unnamed: 0,u,v\n0,0,a,b\n1,1,b,c\n", {}, "a~b/b~c"],
  ["pandas, with a gap among integers", "source,target\n5,6.0\n6,7.0\n8,\n", {}, "5~6/6~7/8"],
  ["North America", 'from,to\nEU,"NA"\n', {}, "EU~NA"],
  ["sqlite3", "a|b\nb|c\nd|\n", {}, "a~b/b~c/d"],
  ["psql", " u | v \n---+---\n a | b\n b | c\n(2 rows)\n", {}, "a~b/b~c"],
  ["mysql", "+---+---+\n| u | v |\n+---+---+\n| a | b |\n+---+---+\n1 row in set (0.00 sec)\n", {}, "a~b"],
  ["a sheet that starts at B2", ",,\n,a,b\n,b,c\n", {}, "a~b/b~c"],
  ["columns by name", "Roads\nid,b,a\n1,x,y\n2,y,z\n", { columns: "A, b" }, "y~x/z~y"],
  ["columns by number", "1 2 3\n2 3 4\n", { columns: "2,3" }, "2~3/3~4"],
  ["sets as labels", "{1,2} {1}\n{1,2} {2}\n", {}, "{1,2}~{1}/{1,2}~{2}"],
  ["NetworkX's tuples", "(0, 0),(0, 1),{}\n(0, 1),(1, 1),{}\n", {}, "(0, 0)~(0, 1)/(0, 1)~(1, 1)"],
  ["large weights", "1 2 500\n2 3 750\n", {}, "1~2/2~3"],
  ["SNAP", "# Directed graph (each pair once): x.txt\n# Nodes: 3 Edges: 2\n5\t6\n6\t7\n", {}, "5>6/6>7"],
  ["KONECT", "% asym posweighted\n% 2 3 3\n1 2 3\n2 3 1\n", {}, "1>2/2>3"],
  ["KONECT's two sides", "% bip unweighted\n% 3 2 2\n1 1\n1 2\n2 2\n", {}, "L1~R1/L1~R2/L2~R2"],
  ["Gephi", "Source,Target,Type\na,b,Directed\nb,c,Undirected\n", {}, "a>b/b>c/c>b"],
  ["yEd", graphml('edgedefault="directed"', AB), {}, "a>b/c"],
  ["NetworkX's multigraph", graphml("", `${AB}${AB}<edge id="0" source="b" target="c"/>`), {}, "a~b/a~b/b~c"],
  [
    "mixed GraphML",
    graphml('edgedefault="directed"', `${AB}<edge source="b" target="c" directed="false"/>`),
    {},
    "a>b/b>c/c>b",
  ],
  ["GEXF", gexf("", '<edge source="b" target="a"/>'), {}, "b~a/c"],
  [
    "mixed GEXF",
    gexf('defaultedgetype="directed"', `${AB}<edge source="b" target="c" type="mutual"/>`),
    {},
    "a>b/b>c/c>b",
  ],
])("%s is read with no doubt", async (_, content, options, graph) => {
  expect(await heard(content, options)).toMatchObject({ graph, warnings: "" });
});

test.each([
  ["Bg\n", ": read as graph6: 3 vertices, 2 edges, undirected"],
  ["p sp 2 1\na 1 2\n", ": read as DIMACS: 2 vertices, 1 edge, directed"],
  ["a b\nb c\n", ": read as an edge list, columns 1 and 2: 3 vertices, 2 edges, undirected"],
  [gexf("", AB), ": read as GEXF: 3 vertices, 1 edge, undirected"],
])("%j says what was read", async (content, summary) => {
  expect(await heard(content)).toMatchObject({ summary });
});

test.each([
  ["from,to\na,b\nc,NA\n", {}, "a~b/c", /^:3: warning: "NA" is read as no partner/],
  ["from\tto\tkm\na\tb\t1\nc\tNULL\tNULL\n", {}, "a~b/c", /^:3: .* no partner/],
  ["to,from\nb,a\nNA,c\n", {}, "a~b/c", /^:3: .* no partner/],
  ["from,to\nEU,NA\nNA,SA\n", {}, "EU~NA/NA~SA", /^:3: .* read as a vertex/],
  ["# Nodes: 4 Edges: 2\n0 1\n1 2\n", {}, "0~1/1~2/3", /^:1: .* 3 of these 4 vertices/],
  ["% n=4, m=2\n1 2\n2 4\n", {}, "1~2/2~4/3", /^:1: .* 3 of these 4 vertices/],
  ["# 4 vertices, 2 edges\na b\nb c\n", {}, "a~b/b~c", /^:1: .* not followed/],
  ["# Nodes: 9 Edges: 7\n0 1\n1 2\n", {}, "0~1/1~2", /^:1: .* not followed/],
  ["Source,Target,Type\na,b,Directed\n", { arcs: false }, "a~b", /^:2: .* is directed, .* not followed/],
  [graphml("", AB), { arcs: true }, "a>b/c", /^:4: .* is undirected, .* not followed/],
  ["# a small digraph\na b\n", {}, "a~b", /^:1: .* --directed/],
  ["# bipartite\n1 1\n1 2\n", {}, "1~1/1~2", /^:1: .* both columns/],
  ["V1,V2\na,b\nb,c\n", {}, "V1~V2/a~b/b~c", /^:1: .* --header/],
  ["Graph\na b\nb c\n", {}, "a~b/b~c/Graph", /^:1: .* a title/],
  ["My graph\nu v\na b\nb c\n", { header: true }, "u~v/a~b/b~c", /^:2: .* a title.* remove it/],
  ["4\n0 1\n1 2\n0 2\n0 1\n", { header: true }, "0~1/1~2/0~2/0~1/3", /^:1: .* 3 of these 4 vertices/],
  ["from to km\na b 20\nb c 70\nTotal 90\n", {}, "a~b/b~c/Total~90", /^:4: .* "90" is unlike/],
  ["0 1 1\n1 0 0\n1 0 0\n", { header: true }, "1~0/1~0", /^:1: .* adjacency matrix/],
  ["4 4 2\n1 2\n2 4\n", { header: true }, "1~2/2~4/3", /^:1: .* 3 of these 4 vertices/],
  ["4 4 9\n1 2\n2 4\n", { header: true }, "1~2/2~4", /^:1: .* not followed/],
  ["id,u,v\n1,a,b\n2,c,d\n", {}, "id~u/1~a/2~c", /^:1: .* a header/m],
  ["from,to\nname,code\na,1\nb,1\nb,2\n", {}, "name~code/a~1/b~1/b~2", /^:2: .* or units/],
  ["3 2\n0 1\n1 2\n", {}, "3~2/0~1/1~2", /^:1: .* a count/],
  ["0 1\n1 2\nEND\n", {}, "0~1/1~2/END", /^:3: .* "END"/],
  ["1 2 3\n3 4 5\n5 6 1\n", {}, "1~2/3~4/5~6", /^:1: .* third vertex; .* --columns/],
  ["from to\n1 5 6\n2 6 7\n3 7 5\n", {}, "1~5/2~6/3~7", /^:2: .* third vertex/],
  ["0 1 2 3\n1 2 3 4\n", {}, "0~1/1~2", /^:1: .* on its side/],
  ['a,b\nb,c\nc,"a, b"\n', {}, "a~b/b~c/c~a, b", /^:3: .* "a, b" is unlike the other labels/],
  ["a b\nb c\nEND\n", {}, "a~b/b~c/END", /^:3: .* "END" is unlike/],
  ["Bo,Eve\nEve,Ida\nEOF\n", {}, "Bo~Eve/Eve~Ida/EOF", /^:3: .* "EOF" is unlike/],
  ["a b\nb c\n-1 -1\n", {}, "a~b/b~c/-1~-1", /^:3: .* "-1" is unlike/],
  ["4\n3\n1 2\n2 3\n3 4\n", {}, "1~2/2~3/3~4", /^:1: .* a count.* --header/],
  ["0,1\n0,1\n1,2\n", {}, "0~1/0~1/1~2", /^:1: .* a header.* --header/],
  ["0,1,2\n1,2,0.5\n2,3,0.5\n", {}, "0~1/1~2/2~3", /^:1: .* a header.* --header/],
])("%j is read with a warning", async (content, options, graph, warning) => {
  expect(await heard(content, options)).toMatchObject({ graph, warnings: expect.stringMatching(warning) });
});

test.each([
  ["a,b\nb,c\n", { columns: "u,v" }, /:1: --columns u,v names no two columns of "a,b"/],
  ["a,b\nb,c\n", { columns: "1,3" }, /names no two columns/],
  ["a,b\nb,c\n", { columns: "1" }, /names no two columns/],
  ["a,b\nb,c\n", { columns: "0,1" }, /names no two columns/],
  [",id,u,v\n0,1,5,6\n1,2,6,7\n2,3,7,5\n", {}, /:2: .* --columns/],
  [graphml("", AB).slice(0, -18), {}, /damaged or cut short/],
  [graphml("", '<edge source="a" target="z"/>'), {}, /no declared node/],
  [graphml("", '<node id="g"><graph/></node>'), {}, /:6: a second graph, a group/],
  [graphml("", "<hyperedge/>"), {}, /hyperedge/],
])("%j with %j is refused", async (content, options, message) => {
  await expect(read(content, options)).rejects.toThrow(message);
});

describe("a format that is not read is named, with no flag, and the command in the message converts it", () => {
  const edgesOf = (graph) => graph.split("/").map((edge) => edge.split("~").sort().join("~"));
  test.each([
    ["TGF", "1 first one\r\n2 b\r\n3 c\r\n4 d\r\n#\r\n1 2 road\r\n2 3\r\n", "1~2/2~3/4"],
    ["METIS", "% a path\n4 2\n2\n1 3\n2\n\n", "1~2/2~3/4"],
    ["METIS", "3 3\n2 3\n1 3\n1 2\n", "1~2/1~3/2~3"],
    ["METIS", "3 2 011\n7 2 9\n7 1 9 3 8\n7 2 8\n", "1~2/2~3"],
    ["LGL", "# a\nb 0.5\n# b\nc 2\n# d\n", "a~b/b~c/d"],
    ["LGL", "# Oslo\nBergen\n# Bergen\nParis\n", "Bergen~Oslo/Bergen~Paris"],
    ["Matrix Market", "%%MatrixMarket matrix coordinate pattern symmetric\n4 4 2\n2 1\n3 2\n", "1~2/2~3/4"],
    ["Matrix Market", "%%MatrixMarket matrix coordinate real general\n1 2 2\n1 1 5\n1 2 5\n", "1~2/1~3"],
    ["adjacency lists", "1 2 3\n2 3\n3\n4\n", "1~2/1~3/2~3/4"],
    ["adjacency lists", "a: b, c\nb: c\nd:\n", "a~b/a~c/b~c/d"],
    ["multiline", "#x.py\n# GMT Mon\n# \n1 2\n2 {}\n3 {}\n4 0\n", "1~2/1~3/4"],
    ["adjacency matrix", "0,1,0\n1,0,0\n0,0,0\n", "1~2/3"],
    ["adjacency matrix", ",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n", "1~2/2~3"],
    ["adjacency matrix", ",0,1,2\n0,0.0,1.0,0.0\n1,1.0,0.0,0.0\n2,0.0,0.0,0.0\n", "1~2/3"],
    ["adjacency matrix", "  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0\n", "1~2/2~3"],
    ["adjacency matrix", '"V1" "V2" "V3"\n"1" 0 1 0\n"2" 1 0 0\n"3" 0 0 0\n', "1~2/3"],
    ["adjacency matrix", ",,0,1,1\n,,1,0,0\n,,1,0,0\n", "1~2/1~3"],
    ["on its side", "a b c\nb c d\n", "a~b/b~c/c~d"],
  ])("%s: %j", async (name, content, graph) => {
    const { message } = await read(content).catch((error) => error);
    expect(message).toContain(name);
    expect(message).not.toMatch(/--\w/);
    const converted = execSync(/awk .*/.exec(message)[0].replace(/FILE$/, saved(content)));
    const result = await heard(converted);
    expect([[...new Set(edgesOf(result.graph))].sort().join("/"), result.warnings]).toEqual([graph, ""]);
  });
});

test("a column of graph6 is read to the end of a long table, and a ground that is not followed is told", async () => {
  const notes = [];
  const content = `Stored\ngraph;ground;grundy\n'@;0;0\n${":An;1;1\n".repeat(20_000)}`;
  const all = await read(content, { name: "table.csv", note: (line) => notes.push(line) });
  expect([all.length, all[0].text, all.at(-1).place.split(":").at(-1)]).toEqual([20_001, "@", "20003"]);
  expect(notes).toEqual([expect.stringMatching(/:4: warning: the ground column is not followed/)]);
});

test("an encoding is known from its first letter outside ASCII, however late", async () => {
  const content = Buffer.from(`${"a b\n".repeat(30_000)}b Köln\nKöln Zürich\n`, "latin1");
  expect((await read(content))[0].graph.labels).toEqual(["a", "b", "Köln", "Zürich"]);
});
