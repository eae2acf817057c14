// Oracle: each file is written here from a known graph, or by nauty from a graph whose graph6 is known.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { encodeGraph } from "../../../games/formats/graph6.js";
import { MAX_LINE_LENGTH } from "../../../games/formats/limits.js";
import { fromEdges } from "../../../games/graph/graph.js";
import { InputError } from "../../../games/input-error.js";
import { readGraphs } from "../../../producer/input/read-graphs.js";
import { drawn, folder, read, saved } from "./reading.js";

const texts = async (content, options = {}) =>
  (await read(content, options)).map(({ text }) => text).join(" ");
const utf16be = (text) => Buffer.from(text, "utf16le").swap16();
const SAVINGS = {
  plain: (text) => text,
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  "no last line end": (text) => text.trimEnd(),
  "blank lines and trailing spaces": (text) => `\n${text.replaceAll("\n", " \n \t\n")}`,
  comments: (text) => `# one\n% two\n${text}// three\n`,
  "a code fence": (text) => `\`\`\`text\n${text}\`\`\`\n`,
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => utf16be(`\ufeff${text}`),
  "UTF-16LE with no mark": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE with no mark": utf16be,
  "Windows-1252": (text) => Buffer.from(text.replaceAll("Œ", "\x8c"), "latin1"),
  "split accents": (text) => text.replace("É", "E\u0301"),
  gzip: (text) => gzipSync(text),
  "gzip of UTF-16": (text) => gzipSync(Buffer.from(`\ufeff${text}`, "utf16le")),
};

test.each(Object.keys(SAVINGS))("every format survives %s", async (name) => {
  const save = SAVINGS[name];
  expect(await texts(save("Bg\n:CoJ\n&CAKw\nG?`e\\w\n"))).toBe("Bg :CoJ &CAKw G?`e\\w");
  expect(await drawn(save("c Écrit\np edge 3 1\ne 1 3\n"))).toBe("1~3/2");
  expect(await drawn(save("Nord Église\nÉglise Œuf\nSüd\n"))).toBe("Nord~Église/Église~Œuf/Süd");
  expect(await drawn(save("Source;Target\nNord;Église\nÉglise;Œuf\n"))).toBe("Nord~Église/Église~Œuf");
});

describe("edge lists", () => {
  test.each([
    ["0 1\n1 0\n1 1\n", "0~1/1~0/1~1"],
    ["0 1\n1 1\n", "0~1/1~1"],
    ["0\t1\n1   2\n  2 3\n", "0~1/1~2/2~3"],
    ["C C#\nC# D # a tone\nF # alone\n", "C~C#/C#~D/F"],
    ["0 1 {'weight': 2, 'kind': 'road'}\n1 2 {}\n", "0~1/1~2"],
    ["(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n", "(0, 0)~(0, 1)/(0, 1)~(1, 1)"],
    ["0,0 0,1\n0,1 1,1\n", "0,0~0,1/0,1~1,1"],
    ["a b 1,5\nc d 2,5\n", "a~b/c~d"],
    ["0 1 1\n1 2 1\n2 3 5\n", "0~1/1~2/2~3"],
    ["a b 0.5\nb c\n", "a~b/b~c"],
    ["a b road\nb c rail\n", "a~b/b~c"],
    ["a, b\nb, c\nd,\n", "a~b/b~c/d"],
    ["New York,Boston\nNew York,Le Havre\nSan José\n", "New York~Boston/New York~Le Havre/San José"],
    ["New York\tBoston\nBoston\tLe Havre\n", "New York~Boston/Boston~Le Havre"],
    ["Doe, J;Roe, K;1,5\nRoe, K;Poe;2\n", "Doe, J~Roe, K/Roe, K~Poe"],
    ['"a, b","say ""c"""\n"say ""c""","d\ne"\n', 'a, b~say "c"/say "c"~d\ne'],
    ["\"a b\" 'c d'\n“c d” e'\n", "a b~c d/c d~e'"],
    ["'s-Hertogenbosch O'Hare\n", "'s-Hertogenbosch~O'Hare"],
    ["01 1\n1 001\n", "01~1/1~001"],
    ["__proto__ constructor\nconstructor =1+1\n", "__proto__~constructor/constructor~=1+1"],
    ["ground 1\n1 2\n", "ground~1/1~2"],
    ["c d\ne f\np q\n", "c~d/e~f/p~q"],
    ["a\nb\nc\n", "a/b/c"],
    ["7\n0 1\n", "0~1/7"],
    ["BMW,Köln\nMZ,Köln\n", "BMW~Köln/MZ~Köln"],
    ["Bo Al\nAl Cy\n", "Bo~Al/Al~Cy"],
    ["Roads from Nord to Süd\n\nFROM TO\na b\n", "a~b"],
    ["Roads;;\n;;\nSource;Target;Weight\na;b;1,5\n;;\n", "a~b"],
    ["weight,target,id,source\n1,b,7,a\n", "a~b"],
    [",source,target\n0,a,b\n1,b,c\n", "a~b/b~c"],
    ["source\ttarget\na b\n", "a~b"],
    ["source target\na b #the first\n", "a~b"],
    ["sep=;\na,1;b\n", "a,1~b"],
    ["from,to\na,b\nfrom,to\nb,c\n", "a~b/b~c"],
    ["# FromNodeId\tToNodeId\n5\t9\n", "5~9"],
  ])("%j is %j", async (content, graph) => {
    expect(await drawn(content)).toBe(graph);
  });

  test("options settle what the content leaves open", async () => {
    expect(await drawn("u,v\n0,1\n1,2\n", { header: true })).toBe("0~1/1~2");
    expect(await drawn("4 3\n0 1\n1 2\n2 3\n", { header: true })).toBe("0~1/1~2/2~3");
    expect(await drawn("4 2\n1 2\n2 4\n", { header: true })).toBe("1~2/2~4/3");
    await expect(read("4 3\n1 2\n", { header: true })).rejects.toThrow(":1: these counts");
    expect(await drawn("4 3\n3 2\n2 1\n1 0\n", { header: false })).toBe("4~3/3~2/2~1/1~0");
    expect(await drawn("source target\ntarget sink\n", { header: false })).toBe("source~target/target~sink");
    expect(await drawn("alice\nbob\n", { format: "edgelist" })).toBe("alice/bob");
    expect(await drawn("alice\nbob\n", { name: "people.CSV" })).toBe("alice/bob");
    expect(await drawn("Bg\nCh\n", { name: "x.g6", format: "edgelist" })).toBe("Bg/Ch");
    expect(await drawn("to,from\na,b\n", { arcs: true })).toBe("b>a");
  });

  test("vertices numbered from 0 keep their numbers", async () => {
    const [{ graph }] = await read("2 1\n0\n");
    expect(graph).toEqual({ order: 3, directed: false, edges: [[2, 1]] });
  });

  test("any labels come back from a CSV writer", async () => {
    const label = fc
      .string({ unit: fc.constantFrom(..."ab1 ,;\t\"'#%(){}.-\\é中"), minLength: 1, maxLength: 5 })
      .filter((text) => text === text.trim());
    const edges = fc.array(fc.tuple(label, label), { minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(edges, fc.constantFrom(",", ";", "\t", " "), async (edges, delimiter) => {
        const content = stringify([["source", "target"], ...edges], { delimiter, quoted: true });
        expect(await drawn(content)).toBe(edges.map((edge) => edge.join("~")).join("/"));
      }),
      { seed: 3, numRuns: 400 },
    );
  });

  test("random plain files are read rightly, and seldom refused", async () => {
    const names = [
      ["0", "1", "2", "3", "4", "5", "6", "7"],
      ["a", "b", "c", "d", "e", "p", "n", "x"],
      ["New York", "York", "New Delhi", "Le Havre", "Paris", "St. Ives", "Node 1", "Node 2"],
    ];
    const files = fc.record({
      edges: fc.array(fc.tuple(fc.nat(7), fc.nat(7)), { minLength: 1, maxLength: 12 }),
      labels: fc.constantFrom(...names),
      separator: fc.constantFrom(",", ", ", ";", "\t", " "),
      weight: fc.constantFrom([], ["1"], ["0.5"], ["2", "red"]),
    });
    let refused = 0;
    for (const { edges, labels, separator, weight } of fc.sample(files, { seed: 4, numRuns: 1000 })) {
      if (separator === " " && labels === names[2]) continue;
      const rows = edges.map((edge) => edge.map((vertex) => labels[vertex]));
      const content = rows.map((row) => `${[...row, ...weight].join(separator)}\n`).join("");
      const result = await drawn(content).catch((error) => error);
      if (result instanceof InputError) refused++;
      else expect(result, content).toBe(rows.map((row) => row.join("~")).join("/"));
    }
    expect(refused).toBeLessThan(30);
  });

  test("150,000 edges are read across chunks, in characters of any width", async () => {
    const content = Array.from({ length: 150_000 }, (_, index) => `é${index} é${index + 1}\r\n`).join("");
    const [{ graph }] = await read(content);
    expect([graph.order, graph.edges.length, graph.edges.at(-1)]).toEqual([
      150_001,
      150_000,
      [149_999, 150_000],
    ]);
    await expect(read(`${content}"a`)).rejects.toThrow("input:150001: a quote");
  });
});

describe("DIMACS", () => {
  test.each([
    ["p edge 3 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n", "1~2/2~3"],
    ["p edge 3 1\ne 1 2\ne 2 1\n", "1~2/3"],
    ["p col 2 3\nn 1 5\ne 1 2 7\ne 1 2\ne 2 2\n", "1~2/1~2/2~2"],
    ["p sp 2 2\na 1 2 9\na 2 1 9\n", "1>2/2>1"],
    ["p tw 3 1\n1 3\n", "1~3/2"],
    [`${"c words\n".repeat(20_000)}p edge 2 0\n`, "1/2"],
  ])("file %# is read", async (content, graph) => {
    expect(await drawn(content)).toBe(graph);
  });
});

test("nauty's own edge lists and compact files hold nauty's graphs", async () => {
  const nauty = (tool, args, input = "") =>
    execFileSync(`nauty-${tool}`, ["-q", ...args], { input, encoding: "utf8" });
  const graph6 = nauty("genrang", ["-g", "-P2", "-S5", "12", "20"]);
  const asGraph6 = (all) =>
    all.map(({ graph }) => `${encodeGraph(fromEdges(graph.order, graph.edges))}\n`).join("");
  expect(asGraph6(await read(nauty("copyg", ["-g", "-h"], graph6)))).toBe(graph6);
  expect(asGraph6(await read(nauty("copyg", ["-s", "-h"], graph6)))).toBe(graph6);
  for (const line of graph6.trim().split("\n")) {
    const [counts, edges] = nauty("listg", ["-e", "-l0"], `${line}\n`).split("\n");
    const content = `${counts}\n${edges.replaceAll("  ", "\n")}\n`;
    await expect(read(content)).rejects.toThrow("looks like a count");
    expect(asGraph6(await read(content, { header: true }))).toBe(`${line}\n`);
  }
  await expect(read(nauty("listg", [], graph6))).rejects.toThrow("nauty's listing");
  for (const style of ["-A", "-a"]) {
    await expect(read(nauty("listg", [style], `${graph6.split("\n")[0]}\n`))).rejects.toThrow(
      "adjacency matrix",
    );
  }
});

test.each([
  ["", /input: no graph/],
  ["# nothing\n\n", /input: no graph/],
  ["source,target\n", /input: no graph/],
  [">>graph6<<", /input: no graph/],
  ["IhCGGC@\n", /:1: graph6 is cut short/],
  ["D\n", /:1: graph6 is cut short/],
  ["Bg\r\n\r\nnot a graph\r\n", /:3: character 4/],
  ["My graphs\nof today\nDhC\n", /:3: "DhC" could be graph6/],
  ["Bg 2\nCh 0\n", /:1: .* could be graph6/],
  ["p edge 3 2\ne 1 2\ne 2 7\n", /:3: vertex 7 is outside 1 to 3/],
  ["p edge 3 2\ne 0 2\n", /:2: vertex 0/],
  ["p edge 3 2\ne 1 2\n", /:1: the p line promises 2 edges/],
  ["p edge 3 1\ne 1\n", /:2: an edge needs two/],
  ["p edge 2 0\np edge 2 0\n", /:2: a second p/],
  ["p edge 99999999999 0\n", /:1: .* the limit/],
  ["p cnf 3 1\n1 2 0\n", /:1: this is a formula/],
  ["e 1 2\ne 2 3\n", /:1: an edge comes before/],
  ["u,v\n0,1\n1,2\n", /:1: .* looks like a title/],
  ["My graph\nof today\n0 1\n1 2\n", /:1: .* looks like a title/],
  ["node1,node2\na,b\n", /:1: .* looks like a title/],
  ["Island roads\na,b\nb,c\n", /:1: .* looks like a title/],
  ["x,y,weight\na,b,1\n", /:1: .* looks like a title/],
  ["from,to,length\ntown,city,km\na,b,1\n", /:2: .* or units/],
  ["s a\nsource target\na target\n", /:2: this row could be a header/],
  ["0 1\nfrom to\n1 2\n", /:2: this row could be a header/],
  ["# id,source,target\n7,1,2\n", /:1: a comment puts/],
  ["5 4\n1 2\n2 3\n3 4\n4 5\n", /:1: .* looks like a count/],
  ["4\n0 1\n1 2\n2 3\n", /:1: .* looks like a count/],
  ["0 1 1\n1 0 0\n1 0 0\n", /:1: .* adjacency matrix/],
  ["0 1 2\n1 3\n", /:1: "2" could be an attribute/],
  ["0 1 3\n1 0 2\n2 1 3\n3 0 2\n", /:1: "3" could be an attribute/],
  ["0 1 2 3\n1\n2\n3\n", /:1: "2" could be an attribute/],
  ["0: 1\n1: 0\n", /:1: this looks like adjacency lists/],
  ["Paris Boston\nNew York Boston\n", /:2: "Boston" could be an attribute/],
  ["source target\nNew York Boston\n", /:2: 3 fields under a header of 2/],
  ["a -> b\n", /:1: "->" is no vertex/],
  ["a,b\nb c\nc,d\n", /:2: "b c" could be one vertex or an edge/],
  ["a,b\nb;c\nb,d\n", /:2: "b;c" could be one vertex or an edge/],
  ["a b\t1\nb c\t2\n", /:1: both spaces and tabs/],
  ["(0, 1)\n(1, 2)\n", /:1: /],
  ["a,b\n,c\n", /:2: column 1 should hold a vertex/],
  ["from,to,km\na,b,1\nTotal,,1\n", /:3: .* is it a total/],
  ["a,b\n#N/A,b\n", /:2: .* spreadsheet's error/],
  ["0,1.0\n1,2.0\n", /:1: "1.0" is also written/],
  ["0,1.000E+00\n1,2.000E+00\n", /:1: "1.000E\+00" is also written 1/],
  ["target,weight\na,1.5\nb,2\n", /:1: .* looks like a title/],
  ["a,#b\n#b,c\n", /:2: "#b" is a vertex elsewhere/],
  ["a #b\n", /:1: "#b" could be a label or hold a comment/],
  ['a,b\n"c,d\ne,f\n', /:2: a quote is opened/],
  ['# c\n\na,"b\nb"\n \nc,d\n,e\n', /:7: column 1/],
  ['a,b\n"c"d,e\n', /:2: text follows/],
  ["a b\nb c\u200b\n", /:2: .* invisible/],
  ["a b\nb c\0\n", /is not text/],
  ["graph G {\n a -- b\n}\n", /DOT/],
  ["/* Created by igraph */\ngraph {\n 0 -- 1;\n}\n", /DOT/],
  ["graph [\n node [\n", /GML/],
  ['<?xml version="1.0"?>\n', /XML/],
  ["[[0, 1], [1, 2]]\n", /JSON/],
  ["*Vertices 2\n", /Pajek/],
  ["%%MatrixMarket matrix coordinate\n3 3 1\n1 2\n", /Matrix Market/],
  ["PK\x03\x04....", /zip archive/],
  [Buffer.concat([Buffer.from("é a\n"), Buffer.from("b é\n", "latin1")]), /:1: .* the file mixes UTF-8/],
  [gzipSync("0 1\n1 2\n").subarray(0, -5), /gzip data is cut short/],
])("%j is refused", async (content, message) => {
  const error = await read(content).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test("a missing file, a folder and an endless line are refused", async () => {
  const first = (path) => readGraphs(path, { arcs: false }).next();
  await expect(first(join(folder, "none"))).rejects.toThrow("none: no such file");
  await expect(first(folder)).rejects.toThrow("a folder, not a file");
  await expect(read(gzipSync(Buffer.alloc(MAX_LINE_LENGTH + 1, "a"), { level: 1 }))).rejects.toThrow(
    ":1: the line is longer",
  );
});

test("a bad line loses no good one", async () => {
  const content = `${"Bg\n".repeat(30_000)}B\n${"Ch\n".repeat(5)}`;
  const faults = [];
  const all = await read(content, { onBadLine: (error) => faults.push(error.message) });
  expect([all.length, all.at(-1).place]).toEqual([30_005, join(folder, "input:30006")]);
  expect(faults).toEqual([expect.stringContaining("input:30001: graph6 is cut short")]);
  let before = 0;
  const strictly = async () => {
    for await (const batch of readGraphs(saved(content), { arcs: false })) before += batch.length;
  };
  await expect(strictly()).rejects.toThrow("input:30001:");
  expect(before).toBe(30_000);
});

test("any bytes give sound graphs or a one-line refusal", async () => {
  const piece = fc.constantFrom(
    ...'p edge |e |a |c |1|2|0|3 |\n|\n|\r|,|;|\t| |"|#|{|(|Bg|:|&|~|source|target|\0|\xe9'.split("|"),
  );
  let accepted = 0;
  for (const pieces of fc.sample(fc.array(piece, { maxLength: 14, size: "max" }), {
    seed: 5,
    numRuns: 2500,
  })) {
    const format = [undefined, undefined, "dimacs", "edgelist"][pieces.length % 4];
    const result = await read(Buffer.from(pieces.join(""), "latin1"), { format }).catch((error) => error);
    if (result instanceof InputError) {
      expect(result.message).toMatch(/^.*input(:\d+)?: .+$/);
      continue;
    }
    if (result instanceof Error) throw result;
    accepted++;
    for (const { graph } of result) expect(graph.edges.flat().every((end) => end < graph.order)).toBe(true);
  }
  expect(accepted).toBeGreaterThan(200);
});
