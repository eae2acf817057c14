import { dirname, resolve } from "node:path";
import { InputError } from "../../games/input-error.js";
import { type PlanStep, readPlan } from "../../producer/plan.js";
import type { Arguments } from "../../producer/selection.js";
import { loadGames } from "../../queue/user-files/games.js";
import type { Run } from "../../store/runs/runs.js";
import { checkStore } from "../../store/store.js";
import { givenGames } from "../catalogue.js";
import { conventionOf, DEFAULT_DB, filesOf, type GameOptions, parseDeadline } from "../options.js";
import { miserePeriods } from "../periods/misere-period.js";
import { periodRequest } from "../periods/period.js";
import { parseBounds } from "../proofs/claim-bounds.js";
import { type ClaimOptions, claimRequests } from "../proofs/verify.js";
import { selectStored } from "../results/selected-rows.js";
import { withGamesOfDb } from "../stored-games.js";
import type { RunRequest } from "./coordinate.js";
import { type SweepOptions, submit, sweepBudget, sweepRequest } from "./sweep.js";

/** What a plan asks to be shown once its runs have ended. */
export type PlanOutput = Pick<GameOptions, "gameFile"> &
  (
    | {
        readonly kind: "table";
        readonly family: string;
        readonly args: Arguments;
        readonly summary: boolean;
        readonly misere?: true;
      }
    | { readonly kind: "report"; readonly out: string }
  );

export interface Plan {
  readonly requests: readonly RunRequest[];
  readonly outputs: readonly PlanOutput[];
  /** Reads and keeps the misère periods, once the runs have ended. */
  observePeriods?(): Promise<void>;
  /** The files that the caller and the steps name, for `submit`. */
  readonly files?: Pick<GameOptions, "gameFile"> & Pick<ClaimOptions, "claimFiles">;
}

const BUDGET_FLAGS: readonly string[] = ["time-limit", "until", "retry", "cache", "without"];
const SWITCHES: readonly string[] = ["retry", "cache", "directed", "header", "summary", "misere"];

const PLAYED_ACTIONS: readonly string[] = ["sweep", "table", "period"];

type StepFlags = Record<string, string | boolean>;

/** Carries out a plan's sweeps, periods and claims, in order. The outputs are left to the caller to show. */
export async function sweepPlan(
  path: string,
  options: SweepOptions = {},
): Promise<{ runs: Run[]; outputs: Plan["outputs"] }> {
  const { requests, outputs, files, observePeriods } = await preparePlan(path, options);
  const runs = await submit(requests, { ...options, ...files });
  if (!options.detach) await observePeriods?.();
  return { runs, outputs };
}

/** Checks every step, and reads every input, before anything is stored. The caller's options override the plan's budgets. */
export async function preparePlan(path: string, options: SweepOptions): Promise<Plan> {
  sweepBudget(options);
  conventionOf(options);
  checkStore(options.db ?? DEFAULT_DB);
  const started = Date.now();
  const requests: RunRequest[] = [];
  const outputs: PlanOutput[] = [];
  const observers: (() => Promise<unknown>)[] = [];
  // Files that a plan names lie beside it, wherever it is run from.
  const beside = (file: string): string => (file === "-" ? file : resolve(dirname(path), file));
  let standing: StepFlags = {};

  const steps = await readPlan(path);
  const named = (step: PlanStep, key: "game-file" | "claim-file"): string[] =>
    (step.action === key ? step.subjects : (step.flags[key]?.split(",") ?? [])).map(beside);
  const placed = (step: PlanStep, error: unknown, key?: string): never => {
    for (const request of requests) request.spool?.close();
    if (!(error instanceof InputError)) throw error;
    const [, flag = key] = /^--([\w-]+)/.exec(error.message) ?? [];
    throw new InputError(`${step.place(flag)}: ${error.message.replace(/^--/, "")}`);
  };

  // A game file holds for the whole plan, wherever it is named.
  const gameFile = [...filesOf(options).games];
  await loadGames(gameFile);
  for (const step of steps.filter((each) => named(each, "game-file").length > 0)) {
    gameFile.push(...named(step, "game-file"));
    await loadGames(gameFile).catch((error) => placed(step, error, "game-file"));
  }
  const catalogue = await givenGames({ ...options, gameFile });
  const ofOutputs = gameFile.length > 0 && { gameFile };

  async function prepare(step: PlanStep): Promise<void> {
    const { action, subjects } = step;
    if (action === "game-file") return;
    const { "game-file": _, misere: ownPlay, ...flags } = withSwitches(step.flags);
    if (ownPlay !== undefined && !PLAYED_ACTIONS.includes(action)) refuseAny({ misere: ownPlay }, action);
    const misere = Boolean(ownPlay ?? options.misere);
    const convention = conventionOf({ misere });
    const [subject] = subjects;
    if (typeof flags.input === "string") flags.input = beside(flags.input);
    if (action === "report") {
      refuseAny(flags, action);
      outputs.push({ kind: "report", out: subject, ...ofOutputs });
      return;
    }
    if (action === "table") {
      const { summary, ...args } = flags;
      selectStored((await withGamesOfDb(catalogue, options)).named(subject), args);
      outputs.push({
        kind: "table",
        family: subject,
        args,
        summary: summary === true,
        ...(misere && { misere }),
        ...ofOutputs,
      });
      return;
    }

    const own = Object.entries(flags);
    const limits = {
      ...standing,
      ...Object.fromEntries(own.filter(([flag]) => BUDGET_FLAGS.includes(flag))),
    };
    const args = Object.fromEntries(own.filter(([flag]) => !BUDGET_FLAGS.includes(flag)));
    const budget = sweepBudget(underBudget(options, limits, started));
    if (action === "budget") {
      refuseAny(args, action);
      standing = limits;
    } else if (action === "sweep")
      requests.push(await sweepRequest(catalogue.under(convention).named(subject), args, budget, options));
    else if (action === "period") {
      if (catalogue.named(subject).sequences === undefined)
        throw new InputError(
          "a plan computes only the periods of octal games, other heap games and chains; nimber period reads the others from the store",
        );
      const { limit, ...codes } = args;
      const [game, most] = [catalogue.under(convention).named(subject), limit as string | undefined];
      const observed = misere ? await miserePeriods(game, codes, most, budget, options) : undefined;
      requests.push(observed?.request ?? periodRequest(game, codes, most, budget));
      if (observed) observers.push(observed.observe);
    } else {
      const { depth, bound, "claim-file": _files, ...rest } = args as Record<string, string | undefined>;
      refuseAny(rest, action);
      const claims = subjects.filter((id) => id !== "all");
      const settings = {
        depth,
        bounds: parseBounds(bound === undefined ? [] : [bound]),
        claimFiles: named(step, "claim-file"),
        gameFile,
      };
      requests.push(...(await claimRequests(claims, budget, settings)));
    }
  }

  for (const step of steps) await prepare(step).catch((error) => placed(step, error));
  return {
    requests,
    outputs,
    async observePeriods(): Promise<void> {
      for (const observe of observers) await observe();
    },
    files: { gameFile, claimFiles: steps.flatMap((step) => named(step, "claim-file")) },
  };
}

function withSwitches(texts: PlanStep["flags"]): StepFlags {
  return Object.fromEntries(
    Object.entries(texts).map(([flag, text]) => {
      if (!SWITCHES.includes(flag)) return [flag, text];
      if (/^(true|false)$/i.test(text)) return [flag, text.toLowerCase() === "true"];
      throw new InputError(`--${flag}: ${JSON.stringify(text)} is neither true nor false`);
    }),
  );
}

function refuseAny(flags: object, action: string): void {
  const [stray] = Object.keys(flags);
  if (stray === undefined) return;
  throw new InputError(
    `--${stray}: not a key of a ${action} step${action === "budget" ? `; it takes ${BUDGET_FLAGS.join(", ")}` : ""}`,
  );
}

function underBudget(options: SweepOptions, limits: StepFlags, started: number): SweepOptions {
  const until = options.until ?? (limits.until as string | undefined);
  return {
    ...options,
    timeLimit: options.timeLimit ?? (limits["time-limit"] as string | undefined),
    until: until === undefined ? undefined : new Date(parseDeadline(until, "--until", started)),
    retry: options.retry ?? (limits.retry as boolean | undefined),
    cache: options.cache ?? (limits.cache as boolean | undefined),
    without: options.without?.length ? options.without : (limits.without as string | undefined)?.split(","),
  };
}
