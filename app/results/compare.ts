import { conventionField } from "../../games/definitions/identity.js";
import { InputError } from "../../games/input-error.js";
import { nameOf } from "../../producer/input/read-lines.js";
import { readValues } from "../../producer/input/read-values.js";
import { parseInteger } from "../../producer/range.js";
import { type Arguments, describeSelection } from "../../producer/selection.js";
import {
  COMPARISONS,
  type ComparedRow,
  type Comparison,
  compareRow,
  Roll,
} from "../../scripts/compare/comparison.js";
import { inBatches } from "../../scripts/table/stored-rows.js";
import { ListedValues } from "../../store/positions/listed-values.js";
import type { GameOptions, PlayOptions, StoreOptions } from "../options.js";
import { selectedRows, selectionTest, withSelection } from "./selected-rows.js";

export type { ComparedRow, Comparison };

export interface CompareOptions extends StoreOptions, GameOptions, PlayOptions {
  /** Added to a b-file's index, where the sequence is numbered differently from ours. */
  readonly shift?: number | string;
  /** Gets every position: the store's in parameter order, then the rest of the file's. May return a promise. */
  readonly onRows?: (rows: readonly ComparedRow[]) => unknown;
  /** Hears which way round a grid was read. */
  readonly note?: (line: string) => void;
  readonly signal?: AbortSignal;
}

/** For each result, how many positions have it, and the first of them as flags. */
export type ComparisonTotals = Readonly<
  Record<Comparison, { readonly count: number; readonly positions: string }>
>;

/** Checks the store against a b-file or a table. `args` fix the parameters that the file lacks, and narrow both. */
export async function compare(
  family: string,
  args: Arguments,
  file: string,
  options: CompareOptions = {},
): Promise<ComparisonTotals> {
  const shift = parseInteger(`${options.shift ?? 0}`, "--shift", { min: -(2 ** 40), max: 2 ** 40 });
  const rolls = new Map(COMPARISONS.map((result) => [result, new Roll()]));
  const report = async (rows: readonly (ComparedRow | null)[]): Promise<void> => {
    const compared = rows.filter((row) => row !== null);
    for (const { result, params } of compared) rolls.get(result)?.add(params);
    if (compared.length > 0) await options.onRows?.(compared);
  };

  const listed = new ListedValues();
  try {
    await withSelection(family, args, options, async (store, selection) => {
      if (selection.kind === "input")
        throw new InputError("--input: compare takes its graphs from FILE's graph column");
      const { covers, batches } = await readValues(file, selection, shift, options.note);
      const wanted = selectionTest(selection);
      let any = false;
      for await (const batch of batches) {
        options.signal?.throwIfAborted();
        for (const { params, value, line } of batch.filter(({ params }) => wanted(params))) {
          any = true;
          const earlier = listed.add({ params: JSON.stringify(params), value, line });
          if (earlier === undefined || earlier.value === value) continue;
          const clash = `gives ${value}, but line ${earlier.line} gives ${earlier.value} for the same position`;
          throw new InputError(`${nameOf(file)}:${line}: ${clash}`);
        }
      }
      if (!any)
        throw new InputError(`${nameOf(file)}: no value of ${describeSelection(selection)} in the file`);

      for await (const batch of selectedRows(store, selection, options.signal)) {
        const rows = batch.filter(({ params }) => covers(params));
        await report(rows.map((row) => compareRow(row, listed.take(JSON.stringify(row.params)))));
      }
      const absent = {
        family,
        ...conventionField(selection.family.convention),
        grundy: null,
        outcome: null,
        status: "not-stored",
      } as const;
      for await (const batch of inBatches(listed.rest(), options.signal)) {
        await report(
          batch.map((entry) => compareRow({ ...absent, params: JSON.parse(entry.params) }, entry)),
        );
      }
    });
  } finally {
    listed.close();
  }
  const totals = [...rolls].map(([result, roll]) => [
    result,
    { count: roll.count, positions: roll.finish() },
  ]);
  return Object.fromEntries(totals);
}
