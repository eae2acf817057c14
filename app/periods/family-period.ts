import { existsSync } from "node:fs";
import type { Game } from "../../games/definitions/game.js";
import type { Params, ParamValue } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import type { PeriodRecord } from "../../games/periods/record.js";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import { matcher } from "../../producer/enumerate.js";
import type { Range } from "../../producer/range.js";
import { describeSelection, type RangeSelection, type Selection, select } from "../../producer/selection.js";
import { type Line, periodAlong } from "../../scripts/family-period.js";
import { orderedPositions } from "../../scripts/table/stored-rows.js";
import { describeConflict } from "../../store/conflicts.js";
import type { StoredPosition } from "../../store/positions/read-positions.js";
import { savePeriod } from "../../store/sequences/periods.js";
import { storedSequences } from "../../store/sequences/read-sequences.js";
import { type Store, withStore } from "../../store/store.js";
import { DEFAULT_DB, type StoreOptions, type WorkOptions } from "../options.js";
import { reachOf } from "../results/selected-rows.js";
import { noteNamesakes } from "../stored-games.js";

interface Asked {
  readonly selection: RangeSelection;
  readonly line: Line;
  /** Absent where the parameter was left out, and so runs through all that is stored. */
  readonly range?: Range;
}

function onlyCode([code, other]: Iterable<string>, { name }: Game): string {
  if (other === undefined) return code;
  throw new InputError(`--code: period ${name} reads the stored values of one code at a time`);
}

function askedLine(given: Selection): Asked {
  const { family } = given;
  const form = given.kind === "ranges" ? (given.form ?? family.forms[0]) : undefined;
  if (!form?.some(({ kind }) => kind === "integer")) {
    throw new InputError(`period ${describeSelection(given)}: it has no integer parameter to follow`);
  }
  const open = form.filter(
    (it) => it.kind === "integer" && it.default === undefined && !(it.name in given.arguments),
  );
  const whole = open.map((it) => [it.name, it.kind === "integer" ? `${it.min}..${it.max}` : ""]);
  const selection = select(family, {
    ...given.arguments,
    ...Object.fromEntries(whole),
  }) as RangeSelection;
  const ranges = selection.axes.filter((axis) => axis.kind === "range");
  const running = ranges.filter(({ range }) => range.min < range.max);
  if (running.length !== 1) {
    const flags = form
      .filter(({ kind }) => kind === "integer")
      .map(({ name }) => `--${name}`)
      .join(", ");
    throw new InputError(
      `period ${family.name} needs a range in exactly one of ${flags}, not in ${running.length}`,
    );
  }
  const [{ name: along, range }] = running;
  const step = (range.max - range.min) / (range.count - 1);
  if (
    !Number.isInteger(step) ||
    range.parts.some(
      (part) => (part.first - range.min) % step || (part.last > part.first && part.step % step),
    )
  ) {
    throw new InputError(`--${along}: a period needs evenly spaced values, such as 1..100 or 2..100:2`);
  }
  const fixed = Object.fromEntries(
    selection.axes.flatMap((axis): [string, ParamValue][] => {
      if (axis.kind === "text") return [[axis.name, axis.text]];
      if (axis.kind === "tuple") return [[axis.name, axis.tuple]];
      if (axis.kind === "codes") return [[axis.name, onlyCode(axis.codes, family)]];
      return axis.kind === "range" && axis.name !== along ? [[axis.name, axis.range.min]] : [];
    }),
  );
  return {
    selection,
    line: { game: family, fixed, along, step },
    range: open.length > 0 ? undefined : range,
  };
}

function* storedOn(store: Store, selection: RangeSelection): Generator<StoredPosition> {
  const matches = matcher(selection);
  for (const position of orderedPositions(store, selection.family, reachOf(selection)))
    if (matches(position.params)) yield position;
}

/** What the stored positions of a heap game or a chain show, and the `reason` why no more is known. Null if there are none. */
export async function storedPeriodAlongN(
  store: Store,
  game: Game,
  fixed: Params,
  reason?: string,
): Promise<PeriodRecord | null> {
  const { selection, line } = askedLine(select(game, fixed, true));
  const record = await periodAlong(line, storedOn(store, selection));
  if (record === null) return null;
  savePeriod(
    store,
    { ...record, reason, family: game.key },
    { workerId: null, solverVersion: SOLVER_VERSION },
  );
  return reason === undefined ? record : { ...record, reason };
}

/** The period of a family that has no sequences. It is kept in the store, for the report and the dataset. */
export async function familyPeriod(
  given: Selection,
  { db = DEFAULT_DB, reporter }: StoreOptions & WorkOptions,
): Promise<PeriodRecord> {
  const { selection, line, range } = askedLine(given);
  // A theorem needs no stored value.
  const inherited = existsSync(db) ? null : await periodAlong(line, []);
  if (inherited !== null) return inherited;
  return withStore(db, "write", async (store) => {
    if (storedSequences(store, [line.game.key]).length > 0)
      throw new InputError(
        `period ${line.game.name} computes its sequences, and needs --game-file ${line.game.file}`,
      );
    noteNamesakes(store, line.game, (text) => reporter?.log(text));
    const record = await periodAlong(line, storedOn(store, selection));
    const sweep = `nimber sweep ${describeSelection(given)}${range ? "" : ` --${line.along} RANGE`}`;
    if (record === null) throw new Error(`${db} has no such values; compute them with: ${sweep}`);
    if (record.status !== "proved" && range !== undefined && record.computed < range.count) {
      reporter?.log(
        `read only ${line.along} = ${record.range}, the longest stretch with no value missing; see: ${sweep}`,
      );
    }
    // Every other value, say, is a sequence of its own, which must not stand for the whole.
    const conflict =
      line.step === 1 &&
      savePeriod(
        store,
        { ...record, family: line.game.key },
        { workerId: null, solverVersion: SOLVER_VERSION },
      );
    if (conflict) throw new Error(describeConflict(conflict));
    return record;
  });
}
