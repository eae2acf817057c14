// What heap games and chains share: they take `--n` after their own parameters, and are solved for every n at once.
import type { Params } from "../families/family.js";
import type { Definition } from "./game.js";
import type { ParameterSpecs } from "./parameters.js";

export type WithN<P> = P & { readonly n: number };

/** What the rules get. One sequence serves every n, so rules that look for it must fail, and not read undefined. */
export function withoutN<P extends Params>({ n: _, heaps: __, ...own }: Params): P {
  const get = (): never => {
    throw new Error("the parameters do not hold n, since the rules serve every n");
  };
  return Object.freeze(Object.defineProperty(own, "n", { get })) as P;
}

/** The definition, with its `forms`, as that of a game whose positions hold n. */
export function alongN<P extends Params>(
  game: Omit<Definition<WithN<P>>, "params" | "exists"> & { exists?(params: P): boolean },
  forms: readonly ParameterSpecs[],
): Definition<WithN<P>> {
  const exists = game.exists && ((params: Params): boolean => game.exists?.(withoutN(params)) as boolean);
  return { ...game, params: undefined, forms, exists };
}
