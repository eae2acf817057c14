// What the shapes of definition have in common, and the game that is made from any of them.
import type { Chain } from "../chains/chain.js";
import type { Labels } from "../families/common/input.js";
import { describeParams } from "../families/describe.js";
import type { Family, GraphInput, Parameter, Params } from "../families/family.js";
import { InputError } from "../input-error.js";
import { messageOf } from "../message-of.js";
import type { PathDisguise } from "../periods/inherited.js";
import type { Sequences } from "../sequences/recurrence.js";
import { type Solution, type SolveContext, solved } from "../solvers/context.js";
import type { Rules } from "../solvers/rules.js";
import { BUILT_IN, type Convention, gameKey, type Origin } from "./identity.js";
import { formFrom, type ParameterSpecs } from "./parameters.js";

export type Shape = "graphGame" | "ruleGame" | "heapGame" | "chainGame";

type Shortcut = Solution | number | undefined;

export interface Definition<P extends Params>
  extends Partial<
    Pick<Family<P>, "summary" | "example" | "exists" | "check" | "winningMoves" | "moveGraph">
  > {
  readonly name: string;
  /** Each becomes a flag. */
  readonly params?: ParameterSpecs<P>;
  /** In place of `params`, where there are several ways to name a position. */
  readonly forms?: readonly ParameterSpecs[];
  /** In place of `params`, where a position is a graph of the user's. */
  readonly input?: GraphInput<P>;
  /** A faster way to the value than the rules. Where it gives undefined, they are used. */
  solve?(params: P, context: SolveContext): Shortcut | Promise<Shortcut>;
  /** Where a theorem gives misère play. Nothing else of a definition but its rules is used for that. */
  readonly misere?: Pick<Family<P>, "solve" | "winningMoves">;
  /** Where a position's value follows from that of a path, it has the period of an octal game. */
  followsPath?(params: P): PathDisguise | null;
}

/** Commands ask a game what it can do. They never compare its name. */
export interface Game<P extends Params = Params>
  extends Family<P>,
    Origin,
    Pick<Definition<P>, "followsPath"> {
  /** Names it in the store and in jobs. */
  readonly key: string;
  /** That of `solve` and `winningMoves`. The rules are the same under both. */
  readonly convention: Convention;
  readonly shape: Shape;
  /** As its author stated it. */
  readonly definition: object;
  /** Its values along `--n` are computed and stored a whole sequence at a time. */
  readonly sequences?: Sequences;
  /** For a chain game; `n` is not needed. */
  chain?(params: Params): Chain;
  /** The truth, to which any faster solver is held. A rule game's options get `seen` for the parameters. */
  rules(params: P, labels?: Labels, seen?: P): Rules;
}

/** What a shape works out from the rules. */
export type FromRules<P extends Params> = Pick<Game<P>, "rules" | "solve" | "winningMoves"> &
  Partial<Game<P>>;

/** Names a position in a message, after the file that has its rules. */
export function placeOf(game: { readonly name: string; readonly file?: string }, params: Params): string {
  return `${game.file === undefined ? "" : `${game.file}: `}${game.name} ${describeParams(params)}`.trim();
}

/** Calls one of a definition's functions. What a game file throws is its author's mistake, and ours a crash. */
export function callRule<Result>(
  game: { readonly name: string; readonly file?: string },
  params: Params,
  what: string,
  rule: () => Result,
): Result {
  if (game.file === undefined) return rule();
  try {
    return rule();
  } catch (error) {
    throw new InputError(`${placeOf(game, params)}: ${what} failed: ${messageOf(error)}`);
  }
}

function exampleOf([form = []]: readonly (readonly Parameter[])[]): string {
  return form.map((it) => `--${it.name} ${it.kind === "integer" ? it.min : "…"}`).join(" ");
}

export function gameFrom<P extends Params>(
  shape: Shape,
  definition: Definition<P>,
  origin: Origin,
  fromRules: FromRules<P>,
): Game<P> {
  const { name, params = {}, input, exists, solve } = definition;
  const named = { name, ...origin };
  const forms = input ? [] : (definition.forms ?? [params]).map(formFrom);
  const isBuiltIn = origin.fingerprint === BUILT_IN.fingerprint;

  async function solveFaster(position: P, context: SolveContext): Promise<Solution> {
    const value = await callRule(named, position, "solve", () => {
      const found = definition.solve?.({ ...position }, context);
      if (isBuiltIn || found === undefined || (Number.isSafeInteger(found) && Number(found) >= 0))
        return found;
      throw new Error(`it gave ${found}, which is neither a whole number nor undefined`);
    });
    if (value === undefined) return fromRules.solve(position, context);
    return typeof value === "number" ? solved(value, 0) : value;
  }

  return {
    ...fromRules,
    ...named,
    key: gameKey(named),
    convention: "normal",
    shape,
    definition,
    summary: definition.summary ?? `the game ${name}`,
    example: definition.example ?? exampleOf(forms),
    forms,
    input,
    exists:
      exists &&
      ((position) =>
        Boolean(callRule(named, position, "exists", () => definition.exists?.({ ...position })))),
    check: definition.check ?? fromRules.check,
    solve: solve ? solveFaster : fromRules.solve,
    winningMoves: definition.winningMoves ?? fromRules.winningMoves,
    moveGraph: definition.moveGraph ?? fromRules.moveGraph,
    followsPath: definition.followsPath ?? fromRules.followsPath,
  };
}
