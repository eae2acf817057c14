import { z } from "zod";
import type { Claim } from "../../games/claims/claim.js";
import { claims } from "../../games/claims/registry.js";
import { InputError } from "../../games/input-error.js";
import { SHORTCUTS } from "../../games/solvers/context.js";
import { isGame, method } from "./game-file.js";
import { checkShape, importFile } from "./import-file.js";

const limit: z.ZodType = z.int().nonnegative();
const name: z.ZodString = z
  .string()
  .regex(/^[a-z][\w-]*$/i, "expected a letter, then letters, digits, - or _");
const bound: z.ZodType = z.union(
  [limit, z.strictObject({ quick: limit, standard: limit, overnight: limit, max: limit.optional() })],
  "expected a whole number, or { quick, standard, overnight }",
);

/** Strict, since a misspelt `premise` would otherwise be passed over and change the verdict. */
const shape: z.ZodType = z.strictObject({
  id: name.refine((id) => claims.every((claim) => claim.id !== id), "this is one of the paper's claims"),
  statement: z.string(),
  bounds: z.record(name, bound),
  range: method,
  sizes: method,
  cases: method,
  premise: method.optional(),
  check: method,
  restrictions: z.array(z.object({ name: z.string().min(1), includes: method })).optional(),
  mayUse: z.array(z.enum(SHORTCUTS)).optional(),
  batch: z.int().min(1).max(100_000).optional(),
});

export async function readClaimFile(path: string): Promise<{ claim: Claim; digest: string }[]> {
  const { items, digest } = await importFile(path);
  const found = items.filter((item) => !isGame(item));
  if (found.length === 0) throw new InputError(`${path}: its default export gives no claim`);
  return found.map((claim, index) => {
    checkShape(shape, claim, [path, found.length > 1 && `claim ${index + 1}`]);
    return { claim: claim as Claim, digest };
  });
}
