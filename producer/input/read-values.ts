import { normalisedTuple } from "../../games/definitions/parameters.js";
import type { Parameter, Params, ParamValue } from "../../games/families/family.js";
import { decodeMultigraph } from "../../games/formats/graph6.js";
import { InputError } from "../../games/input-error.js";
import { normaliseCode } from "../../games/octal/code.js";
import { parseInteger } from "../range.js";
import { at, type OrderSelection, type RangeSelection } from "../selection.js";
import { linesOf, nameOf, peek, placed, readLines } from "./read-lines.js";
import { type Expected, layoutOf, listedValues, wholeNumber } from "./value-table.js";

type Chosen = RangeSelection | OrderSelection;
type Cells = Readonly<Record<string, string>>;

export interface ListedPosition {
  /** As the store has them. */
  readonly params: Params;
  readonly value: number;
  readonly line: number;
}

export interface ValueFile {
  /** Whether the file could name the position: it has no column for a parameter that flags or defaults fix. */
  covers(params: Params): boolean;
  /** Rows that give no value are left out. */
  readonly batches: AsyncIterable<readonly ListedPosition[]>;
}

const HEAD_LINES: number = 200;

/** Opens a b-file, a table or a grid of a family's values. `shift` is added to the index of a file with one parameter. */
export async function readValues(
  source: string,
  selection: Chosen,
  shift: number,
  note?: (line: string) => void,
): Promise<ValueFile> {
  const name = nameOf(source);
  const lines = readLines(source);
  try {
    const { taken, all } = await peek(lines, (some) => linesOf(some).length >= HEAD_LINES);
    const layout = layoutOf(linesOf(taken).slice(0, HEAD_LINES), expectedColumns(selection));
    const listed = layout.columns.map(([parameter]) => parameter).concat(layout.across?.name ?? []);
    if (layout.across)
      note?.(`${name}: read as a grid, with ${listed[0]} down the side and ${listed[1]} along the top`);
    if (shift !== 0 && (listed.length > 1 || !isInteger(selection, listed[0]))) {
      throw new InputError(`--shift: ${name} has no single index to shift`);
    }
    async function* batches(): AsyncGenerator<ListedPosition[]> {
      try {
        for await (const rows of listedValues(all, layout)) {
          yield rows.flatMap(({ cells, value, line }) => {
            const params = at(`${name}:${line}`, () => paramsOf(cells, listed, selection, shift));
            return params === null ? [] : { params, value, line };
          });
        }
      } catch (error) {
        throw placed(error, source);
      }
    }
    const unlisted = selection.family.forms.flat().filter((parameter) => !listed.includes(parameter.name));
    const covers = (params: Params): boolean =>
      unlisted.every(
        (it) => !(it.name in params) || `${params[it.name]}` === `${fixedValue(it, selection, params)}`,
      );
    return { covers, batches: batches() };
  } catch (error) {
    await lines.return(undefined);
    throw placed(error, source);
  }
}

function isInteger({ family }: Chosen, name: string): boolean {
  return family.forms.flat().some((parameter) => parameter.name === name && parameter.kind === "integer");
}

/** The one value that the flags, or else its default, leave a parameter. */
function fixedValue(parameter: Parameter, selection: Chosen, earlier: Params): ParamValue | undefined {
  const axis =
    selection.kind === "ranges" ? selection.axes.find(({ name }) => name === parameter.name) : undefined;
  if (axis?.kind === "range") return axis.range.min === axis.range.max ? axis.range.min : undefined;
  if (axis?.kind === "tuple") return axis.tuple;
  if (axis?.kind === "text") return axis.text;
  if (axis?.kind === "codes") {
    const [code, second] = axis.codes;
    return second === undefined ? code : undefined;
  }
  if (parameter.kind !== "integer") return undefined;
  return typeof parameter.default === "string"
    ? (earlier[parameter.default] ?? parameter.default)
    : parameter.default;
}

function expectedColumns(selection: Chosen): Expected {
  const { input, forms, convention } = selection.family;
  if (input)
    return {
      convention,
      parameters: ["graph", ...input.options.filter((name) => name === "ground")],
      unnamed: [["graph"]],
    };
  const names = (parameters: readonly Parameter[]): string[] => parameters.map(({ name }) => name);
  const open = forms[0].filter((parameter) => fixedValue(parameter, selection, {}) === undefined);
  return {
    convention,
    parameters: [...new Set(names(forms.flat()))],
    unnamed: [names(open), names(forms[0])].filter(({ length }) => length > 0),
  };
}

/** Null for an index that the shift takes below the family's least. */
function paramsOf(cells: Cells, listed: readonly string[], selection: Chosen, shift: number): Params | null {
  const { input, forms } = selection.family;
  if (input) {
    if (cells.graph === undefined) throw new InputError("the row names no graph");
    return input.canonical(input.given(decodeMultigraph(cells.graph), { ground: cells.ground }));
  }
  const formWith = (names: readonly string[]): readonly Parameter[] | undefined =>
    forms.find((form) => names.every((name) => form.some((parameter) => parameter.name === name)));
  const given = Object.keys(cells);
  const flags = Object.keys(selection.arguments).filter((name) => !listed.includes(name));
  const form = formWith([...given, ...flags]) ?? formWith(given);
  if (form === undefined) throw new InputError(`${given.join(", ")} do not go together in one row`);
  const params: Record<string, ParamValue> = {};
  for (const parameter of form) {
    const { name } = parameter;
    const cell = cells[name];
    if (cell !== undefined && parameter.kind === "integer") {
      // OEIS sequences often start at an empty board, or reach far past what can be stored.
      const bounds = { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
      params[name] = parseInteger(wholeNumber(cell), name, bounds) + shift;
      if (params[name] < 0 && shift !== 0) return null;
      if (params[name] < 0) throw new InputError(`${name}: ${cell} is negative`);
      continue;
    }
    const value =
      cell !== undefined
        ? textValue(cell, parameter)
        : listed.includes(name)
          ? undefined
          : fixedValue(parameter, selection, params);
    if (value === undefined)
      throw new InputError(`the row gives no ${name}; add that column, or fix it with --${name}`);
    params[name] = value;
  }
  return params;
}

function textValue(cell: string, parameter: Parameter): ParamValue {
  if (parameter.kind === "code") return normaliseCode(cell, parameter.radix);
  if (parameter.kind === "text") return parameter.normalise(cell);
  const parts = cell
    .replace(/^[[(](.*)[\])]$/, "$1")
    .trim()
    .split(/\s*[,\s]\s*/);
  const numbers = parts.map((part) => parseInteger(part, parameter.name, parameter));
  return parameter.kind === "tuple" ? normalisedTuple(parameter, numbers) : numbers;
}
