import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { readGraphs } from "../../../producer/input/read-graphs.js";

export const folder = mkdtempSync(join(tmpdir(), "nimber-input-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function saved(content, name = "input") {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export async function read(content, { name = "input", ...options } = {}) {
  const all = [];
  for await (const batch of readGraphs(saved(content, name), options)) all.push(...batch);
  return all;
}

/** The edges by their labels, then the isolated vertices. */
export async function drawn(content, options = {}) {
  const [{ graph }, ...others] = await read(content, options);
  expect(others).toEqual([]);
  const label = (vertex) => graph.labels?.[vertex] ?? `${vertex}`;
  const used = new Set(graph.edges.flat());
  const lone = [...Array(graph.order).keys()].filter((vertex) => !used.has(vertex));
  return [
    ...graph.edges.map((edge) => edge.map(label).join(graph.directed ? ">" : "~")),
    ...lone.map(label),
  ].join("/");
}
