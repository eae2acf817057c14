import { z } from "zod";
import type { Game, Shape } from "../../games/definitions/game.js";
import type { Origin } from "../../games/definitions/identity.js";
import { chainGame, graphGame, heapGame, ruleGame } from "../../games/definitions/index.js";
import { InputError } from "../../games/input-error.js";
import { checkShape, importFile } from "./import-file.js";

/** The flags of the commands that take a family, the keys of a plan, and the columns that stand beside parameters. */
export const RESERVED_PARAMETERS: readonly string[] = `
  after author authors budget cache certificate certified certify claim claim-file convention db detach directed
  dry-run family file format game-file genus graph grundy header heaps help input json licence license limit memory
  misere moves out outcome period plan redis report retry shift skip-bad-lines status summary sweep table threads
  time-limit title until verify version where without`
  .trim()
  .split(/\s+/);

/** A dataset has a file for each game, beside these. */
const RESERVED_GAMES: readonly string[] = ["periods", "verdicts"];

export const method: z.ZodType = z.custom((value) => typeof value === "function", "expected a function");

const parameterName: z.ZodType<string> = z
  .string()
  .regex(/^(?!no-)[a-z][\w-]{0,39}$/i, "a parameter's name is a letter, then letters, digits, - or _")
  .refine(
    (name) => !RESERVED_PARAMETERS.includes(name.toLowerCase()) && !(name in Object.prototype),
    "nimber uses this name itself; call the parameter something else",
  );
const bound: z.ZodNumber = z
  .int("integer(least, greatest) takes two whole numbers")
  .nonnegative("it starts at 0 or above");
const parameter: z.ZodType<{ min: number; max: number }> = z
  .strictObject(
    {
      kind: z.literal("integer", "expected integer(least, greatest)"),
      min: bound,
      max: bound,
      describe: z.string().optional(),
      default: z.int().optional(),
    },
    { error: ({ code }) => (code === "invalid_type" ? "expected integer(least, greatest)" : undefined) },
  )
  .refine(({ min, max }) => min <= max, "its least value is above its greatest")
  .refine(
    ({ min, max, default: usual = min }) => min <= usual && usual <= max,
    "its default is out of its range",
  );

const common = {
  name: z
    .string("a game needs a name")
    .regex(/^[a-z][a-z\d_-]{0,59}$/, "expected a small letter, then small letters, digits, - or _")
    .refine((name) => !RESERVED_GAMES.includes(name), "nimber uses this name itself"),
  summary: z.string().min(1).optional(),
  params: z
    .record(parameterName, parameter)
    .refine(
      (params) =>
        new Set(Object.keys(params).map((name) => name.toLowerCase())).size === Object.keys(params).length,
      "two names differ only in case, which SQL and spreadsheets would confuse",
    )
    .optional(),
  exists: method.optional(),
  solve: method.optional(),
} as const;

function alongN(rules: Readonly<Record<string, z.ZodType>>): z.ZodType {
  return z
    .strictObject({ ...common, ...rules })
    .refine(({ params = {} }) => !Object.keys(params).some((name) => /^n$/i.test(name)), {
      path: ["params", "n"],
      error: "a game of this shape takes --n already",
    });
}

/** Strict, since a misspelt rule would otherwise be passed over. */
const SHAPES: Readonly<Record<Shape, z.ZodType>> = {
  graphGame: z.strictObject({ ...common, graph: method, move: method.optional() }),
  ruleGame: z.strictObject({
    ...common,
    start: method,
    options: method,
    parts: method.optional(),
    move: method.optional(),
  }),
  heapGame: alongN({ options: method }),
  chainGame: alongN({ chain: method }),
};

/** It may come from another copy of the package, which the file imports itself. */
export function isGame(item: unknown): item is Game {
  return Object.hasOwn(SHAPES, String((item as Game | null)?.shape));
}

export async function readGameFile(path: string): Promise<Game[]> {
  const { items, digest } = await importFile(path);
  const origin: Origin = { file: path, fingerprint: digest.slice(0, 32) };
  // A file may hold claims about its games too.
  const games = items.filter((item) => !(item instanceof Object && "id" in item && "check" in item));
  if (games.length === 0 || !games.every(isGame)) {
    const shapes = Object.keys(SHAPES).join(", ");
    throw new InputError(
      `${path}: its default export must give a game or a list of games, each made by one of ${shapes}`,
    );
  }
  return games.map(({ shape, definition, name }, index) => {
    checkShape(SHAPES[shape], definition, [path, typeof name === "string" ? name : `game ${index + 1}`]);
    const construct = { graphGame, ruleGame, heapGame, chainGame }[shape] as (
      definition: object,
      origin: Origin,
    ) => Game;
    return construct(definition, origin);
  });
}
