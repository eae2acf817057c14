import { createHash } from "node:crypto";
import type { Game } from "../games/definitions/game.js";
import type { Params } from "../games/families/family.js";

const MAX_LENGTH: number = 120;

/** Begins the names of a game's files. No game's own name has a dot. */
export function fileStem({ name, convention }: Pick<Game, "name" | "convention">): string {
  return convention === "misere" ? `${name}.misere` : name;
}

/**
 * Such as cram-rows-3-cols-4.proof. A name holds only what every file system keeps apart, so a graph, and whatever else
 * does not fit that, is stood for by the start of its digest.
 */
export function certificateName(game: Game, params: Params): string {
  const digest = (value: unknown): string =>
    createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 20);
  const words = Object.entries(params).flatMap(([name, value]) => [
    name,
    /^-?[a-z\d.,]+$/.test(String(value)) && name !== "graph" ? String(value) : digest(value),
  ]);
  const position = words.join("-").length > MAX_LENGTH ? [digest(params)] : words;
  return `${[fileStem(game), ...position].join("-")}.proof`;
}

export function certificateText(lines: readonly string[]): string {
  return `${lines.join("\n")}\n`;
}
