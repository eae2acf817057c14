// Oracle: the table of layers in docs/architecture.md, typed in below.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/folders.js";

const MAY_IMPORT: Record<string, string[]> = {
  kernel: [],
  games: ["kernel"],
  queue: ["games"],
  store: ["games"],
  producer: ["kernel", "games", "queue", "store"],
  worker: ["kernel", "games", "queue"],
  scripts: ["games", "store"],
  app: ["kernel", "games", "queue", "store", "producer", "worker", "scripts"],
  cli: ["app"],
  "index.ts": ["app", "games"],
};

/** Static, dynamic and type imports, and re-exports. */
function importsOf(source: string): string[] {
  const code = source.replace(/^\s*(?:\/\/|\/?\*).*$/gm, "");
  return [...code.matchAll(/(?:^import|^(?:import|export|\})[^"`\n]* from|\bimport\()\s*"([^"]+)"/gm)].map(
    (match) => match[1],
  );
}

function layersCrossed(file: string, source: string): string[] {
  const [layer] = file.split("/");
  return importsOf(source)
    .filter((target) => target.startsWith("."))
    .map((target) => posix.join(posix.dirname(file), target))
    .filter((target) => ![layer, ...MAY_IMPORT[layer]].includes(target.split("/")[0]))
    .map((target) => `${file} imports ${target}`);
}

const sources = Object.keys(MAY_IMPORT)
  .filter((layer) => existsSync(join(ROOT, layer)))
  .flatMap((layer) =>
    layer.endsWith(".ts")
      ? [layer]
      : readdirSync(join(ROOT, layer), { recursive: true, encoding: "utf8" }).map(
          (file) => `${layer}/${file}`,
        ),
  )
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file, source: readFileSync(join(ROOT, file), "utf8") }));

const packagesOf = (source: string) => importsOf(source).filter((target) => !/^[.#]/.test(target));

test("imports run one way", () => {
  expect(sources.length).toBeGreaterThan(20);
  expect(sources.flatMap(({ file, source }) => layersCrossed(file, source))).toEqual([]);
});

test.each([
  'import { open } from "../../store/open.js";',
  'import type {\n  Store,\n} from "../../store/open.js";',
  'export * from "../../store/open.js";',
  'import "../../store/open.js";',
  'const { open } = await import("../../store/open.js");',
])("an import against the order is caught: %j", (source) => {
  expect(layersCrossed("games/graph/x.ts", source)).toEqual(["games/graph/x.ts imports store/open.js"]);
});

test("games/ is pure mathematics: it imports no package and does no I/O", () => {
  const foreign = (source: string) => packagesOf(source).some((name) => !/^node:(timers|zlib)/.test(name));
  const impure = sources.filter(({ file, source }) => file.startsWith("games/") && foreign(source));
  expect(impure.map(({ file }) => file)).toEqual([]);
});

test("every package that the product imports is installed with it", () => {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const imported = sources
    .flatMap(({ source }) => packagesOf(source))
    .filter((target) => !target.startsWith("node:"))
    .map((target) => target.match(/^(?:@[^/]+\/)?[^/]+/)?.[0] as string);
  expect(imported.filter((name) => !(name in dependencies))).toEqual([]);
});

test("no file imports itself, however indirectly", () => {
  const targets = new Map(
    sources.map(({ file, source }) => [
      file,
      importsOf(source)
        .filter((target) => target.startsWith("."))
        .map((target) => `${posix.join(posix.dirname(file), target).replace(/\.js$/, "")}.ts`),
    ]),
  );
  const [cycles, seen] = [[], new Set()];
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push(path.slice(path.indexOf(file)).join(" > "));
    else if (!seen.has(file) && seen.add(file))
      for (const target of targets.get(file) ?? []) visit(target, [...path, file]);
  };
  for (const file of targets.keys()) visit(file, []);
  expect(cycles).toEqual([]);
});
