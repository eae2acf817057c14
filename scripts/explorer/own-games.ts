// A user's game in a form that a page can hold.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import type { Game } from "../../games/definitions/game.js";
import type { Params } from "../../games/families/family.js";
import { encodeGraph } from "../../games/formats/graph6.js";
import { InputError } from "../../games/input-error.js";
import * as toolkit from "../../games/toolkit.js";
import type { OwnGame } from "./messages.js";

/** What an import or export statement, or a call of import, names. */
const IMPORT: RegExp =
  /((?:^|;)\s*(?:(?:import|export)\b[\w\s{},*$]*?\bfrom|import)\s*|\bimport\s*\(\s*)["']([^"'\n]+)["']/gm;
const REQUIRE: RegExp = /\brequire\s*\(\s*["']([^"'\n]+)["']\s*\)/g;

function dataUrl(text: string, type: string = "text/javascript"): string {
  return `data:${type};base64,${Buffer.from(text).toString("base64")}`;
}

const PACKAGE: string = dataUrl(`export const { ${Object.keys(toolkit)} } = globalThis.nimber;`);

/** The file as one URL, with those that it imports inside it. `within` are the files that led to it. */
function inlined(path: string, within: readonly string[]): string {
  const refuse = (why: string): never => {
    throw new InputError(`${path}: a page cannot hold this file, since ${why}`);
  };
  if (within.includes(path)) refuse("it imports itself");
  if (/\.[cm]?ts$/.test(path)) refuse("it is TypeScript; compile it first");
  const source = readFileSync(path, "utf8").replace(/^#!.*/, "");
  if (path.endsWith(".json")) return dataUrl(source, "application/json");
  const urlOf = (name: string): string => {
    if (name === "nimber") return PACKAGE;
    if (!/^\.{0,2}\//.test(name)) refuse(`it imports ${name}; a page takes only local files and nimber`);
    return inlined(createRequire(path).resolve(name), [...within, path]);
  };
  if (path.endsWith(".cjs") || (/\bmodule\.exports\b/.test(source) && !/^\s*export\b/m.test(source))) {
    if (source.search(REQUIRE) >= 0) refuse("it calls require; write it with import");
    return dataUrl(
      `const module = { exports: {} }, { exports } = module;\n${source}\nexport default module.exports;`,
    );
  }
  return dataUrl(
    source.replace(IMPORT, (_, statement: string, name: string) => `${statement}"${urlOf(name)}"`),
  );
}

/** Serves every position. Throws InputError if the file needs what a browser lacks. */
export function asCode({ key, name, file = "", fingerprint }: Game): OwnGame {
  return { key, name, fingerprint, file: basename(file), module: inlined(resolve(file), []) };
}

/** For one position. A move-graph is plain data, so its file may import anything, and none of its code is given away. */
export function forPosition(game: Game, params: Params): OwnGame {
  if (game.moveGraph === undefined) return asCode(game);
  const { graph, moves } = game.moveGraph(params);
  return { key: game.key, name: game.name, summary: game.summary, graph: encodeGraph(graph), moves };
}
