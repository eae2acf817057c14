// Oracles: paths have the values of OEIS A002187, a chain or a transitive tournament of n is the Nim heap n,
// and in Hackenbush a loop is worth an edge.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { jsonLines, nimber, nimberOutput } from "../support/cli.js";
import { tempPath } from "../support/folders.js";

function saved(name, content) {
  const path = tempPath(name);
  writeFileSync(path, content);
  return path;
}

test.each([
  ["graph", "paths.g6.gz", gzipSync(">>graph6<<A_\r\nBo\r\n:Cdv\r\n"), [1, 2, 0]],
  ["graph", "path.col", "p edge 4 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n", [2 ^ 1]],
  ["graph", "roads.csv", "\ufeffRoads;;\r\nFrom;To;km\r\nA;É;0,5\r\nÉ;C;2\r\nC;C;1\r\n", [2]],
  ["graph --directed", "arcs.txt", "b a\nc a\nc b\n", [3]],
  ["graph --header", "pairs.txt", "u v\n1 2\n2 3\n", [2]],
  ["graph --no-header", "flow.txt", "source target\ntarget sink\n", [2]],
  ["graph --input-format edgelist", "names.g6", "alice\nbob\n", [0]],
  ["graph --columns a,b", "ids.csv", "id,a,b\n1,x,y\n2,y,z\n", [2]],
  ["graph", "pair.graphml", '<graphml><graph><node id="a"/><node id="b"/></graph></graphml>', [0]],
  ["graph", "gephi.csv", "Source,Target,Type\nb,a,Directed\n", [2]],
  ["graph --no-directed", "gephi.csv", "Source,Target,Type\nb,a,Directed\n", [1]],
  ["hackenbush --ground a", "gephi.csv", "Source,Target,Type\nb,a,Directed\n", [1]],
  ["poset", "chain.txt", "x y\ny z\n", [3]],
  ["hackenbush --ground root", "plant.txt", "root a\na b\nb b\n", [3]],
  [
    "hackenbush",
    "stalk.txt",
    Array.from({ length: 100_000 }, (_, at) => `${at} ${at + 1}\n`).join(""),
    [100_000],
  ],
])("solve %s reads %s", async (family, name, content, values) => {
  const rows = jsonLines(
    await nimberOutput(`solve ${family} --input ${saved(name, content)} --json --threads 1`),
  );
  expect(rows.map(({ grundy }) => grundy)).toEqual(values);
});

test("what was read, and each doubt, is a line on stderr", async () => {
  const { stderr } = await nimber("solve graph --input - --json", {
    stdin: '"from","to"\n"a","b"\n"c",NA\n',
  });
  expect(stderr.trim().split("\n")).toEqual([
    'stdin: read as an edge list, columns "from" and "to": 3 vertices, 1 edge, undirected',
    'stdin:3: warning: "NA" is read as no partner; quote it if it is a vertex',
  ]);
});

test("the CSV of table can be read back", async () => {
  const db = tempPath();
  await nimberOutput(`sweep graph --order 1..4 --threads 1 --db ${db}`);
  const stdin = await nimberOutput(`table graph --format csv --db ${db}`);
  const solved = jsonLines(await nimberOutput("solve graph --input - --json --threads 1", { stdin }));
  const stored = jsonLines(await nimberOutput(`table graph --json --db ${db}`));
  const pairs = (rows) => rows.map(({ params, grundy }) => [params.graph, grundy]);
  expect([solved.length, pairs(solved)]).toEqual([18, pairs(stored)]);
});

test("a bad file is one line and exit 2", async () => {
  const result = await nimber("solve graph --input -", { stdin: "p edge 2 1\ne 1 3\n" });
  expect(result).toMatchObject({
    code: 2,
    stdout: "",
    stderr: "nimber: stdin:2: vertex 3 is outside 1 to 2\n",
  });
});
