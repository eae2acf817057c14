import { mex } from "../solvers/plain.js";

/** The definition of the misère value, for any game: the oracle that the solvers are held to. */
export function plainMisereValue<State>(
  start: State,
  options: (state: State) => Iterable<State>,
  key: (state: State) => unknown = (state) => state,
): number {
  const known = new Map<unknown, number>();
  const value = (state: State): number => {
    const name = key(state);
    if (!known.has(name)) {
      const values = [...options(state)].map(value);
      known.set(name, values.length === 0 ? 1 : mex(values));
    }
    return known.get(name) as number;
  };
  return value(start);
}
