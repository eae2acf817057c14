import type { Family, GraphInput, InputOptions, Parameter, Params } from "../games/families/family.js";
import { familyNamed } from "../games/families/registry.js";
import { InputError } from "../games/input-error.js";
import { expandCodes } from "../games/octal/code.js";
import { INPUT_FORMATS, type InputFormat } from "./input/read-graphs.js";
import { parseInteger, parseRange, type Range } from "./range.js";

/** A family's flags, without the dashes, as the command line, a plan or a program gives them. */
export type Arguments = {
  readonly [flag: string]: string | number | boolean | readonly (number | string)[] | undefined;
};

/** The values that one parameter takes. */
export type Axis = { readonly name: string } & (
  | { readonly kind: "range"; readonly range: Range }
  | { readonly kind: "tuple"; readonly tuple: readonly number[] }
  | { readonly kind: "codes"; readonly codes: Iterable<string> }
  | { readonly kind: "same"; readonly as: string }
);

interface Chosen {
  readonly family: Family;
  /** What was asked, as text: `select(family.name, arguments)` gives this selection again. */
  readonly arguments: Readonly<Record<string, string | boolean>>;
}

/** The product of the axes. A partial selection lacks the axes that were not given. */
export interface RangeSelection extends Chosen {
  readonly kind: "ranges";
  readonly axes: readonly Axis[];
}

export interface InputSelection extends Chosen {
  readonly kind: "input";
  readonly input: GraphInput<Params>;
  readonly options: InputOptions;
  /** A path, or - for standard input. */
  readonly source: string;
  readonly format?: InputFormat;
  readonly header?: boolean;
  readonly columns?: string;
}

export interface OrderSelection extends Chosen {
  readonly kind: "order";
  readonly input: GraphInput<Params>;
  readonly options: InputOptions;
  readonly orders: Range;
}

export type Selection = RangeSelection | InputSelection | OrderSelection;

const FILE_FLAGS: readonly string[] = ["input", "input-format", "header", "columns"];
const SWITCHES: readonly string[] = ["directed", "header"];

/** The flags that a family takes. */
export function flagsOf(family: Family): string[] {
  if (family.input !== undefined) return ["order", ...FILE_FLAGS, ...family.input.options];
  return [...new Set(family.forms.flat().map((parameter) => parameter.name))];
}

/**
 * Reads a family's flags. With `partial`, as for looking in the store, parameters may be left out;
 * no flag at all then gives a range selection with no axes.
 */
export function select(name: string, args: Arguments, partial: boolean = false): Selection {
  const family = familyNamed(name);
  const chosen: Chosen = { family, arguments: normalised(family, args) };
  const given = Object.keys(chosen.arguments);
  if (partial && given.length === 0) return { ...chosen, kind: "ranges", axes: [] };
  if (family.input !== undefined) return selectGraphs(chosen, family.input, partial);

  const form = family.forms.find((parameters) =>
    given.every((flag) => parameters.some(({ name }) => name === flag)),
  );
  if (form === undefined)
    throw new InputError(`${name} takes ${family.forms.map(flagList).join(", or ")}, not a mix`);
  const axes = form.flatMap((parameter) =>
    axisOf(parameter, chosen.arguments[parameter.name] as string | undefined),
  );
  if (!partial && axes.length < form.length) {
    const missing = form.filter((parameter) => !axes.some((axis) => axis.name === parameter.name));
    throw new InputError(`${name} needs ${flagList(missing)}, as in: ${name} ${family.example}`);
  }
  return { ...chosen, kind: "ranges", axes };
}

/** The selection as it would be typed. */
export function describeSelection(selection: Selection): string {
  const quoted = (text: string): string =>
    /^[\w.,:/@=+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  const flags = Object.entries(selection.arguments).map(([flag, value]) =>
    typeof value === "boolean" ? `--${value ? "" : "no-"}${flag}` : `--${flag} ${quoted(value)}`,
  );
  return [selection.family.name, ...flags].join(" ");
}

function flagList(parameters: readonly Parameter[]): string {
  return parameters.map(({ name }) => `--${name}`).join(" and ");
}

function normalised(family: Family, args: Arguments): Record<string, string | boolean> {
  const flags = flagsOf(family);
  const stray = Object.keys(args).find((flag) => args[flag] !== undefined && !flags.includes(flag));
  if (stray !== undefined) {
    throw new InputError(
      `--${stray}: ${family.name} takes only ${flags.map((flag) => `--${flag}`).join(", ")}`,
    );
  }
  const entries = flags.flatMap((flag): [string, string | boolean][] => {
    const value = args[flag];
    if (value === undefined) return [];
    if (SWITCHES.includes(flag) !== (typeof value === "boolean")) {
      throw new InputError(`--${flag}: expected ${SWITCHES.includes(flag) ? "true or false" : "a value"}`);
    }
    // As a number, .070 and .07 cannot be told from a mistyped code, nor 4.0 from 4.
    if (flag === "code" && [value].flat().some((code) => typeof code === "number")) {
      throw new InputError('--code: give a code as text, in quotes, such as ".07"');
    }
    return [[flag, typeof value === "boolean" ? value : String(value)]];
  });
  return Object.fromEntries(entries);
}

function axisOf(parameter: Parameter, text: string | undefined): Axis[] {
  const { name } = parameter;
  const place = `--${name}`;
  if (parameter.kind === "integer") {
    if (text === undefined && typeof parameter.default === "string")
      return [{ name, kind: "same", as: parameter.default }];
    const range = text ?? parameter.default;
    return range === undefined
      ? []
      : [{ name, kind: "range", range: parseRange(String(range), place, parameter) }];
  }
  if (text === undefined) return [];
  if (parameter.kind === "code") return [{ name, kind: "codes", codes: at(place, () => expandCodes(text)) }];
  if (text.includes(".."))
    throw new InputError(`${place}: takes one list of numbers, such as 5,3,2, not a range`);
  return [
    { name, kind: "tuple", tuple: text.split(",").map((part) => parseInteger(part, place, parameter)) },
  ];
}

function selectGraphs(chosen: Chosen, input: GraphInput<Params>, partial: boolean): Selection {
  const args = chosen.arguments;
  const options: InputOptions = {
    directed: args.directed as boolean | undefined,
    ground: args.ground as string | undefined,
  };
  if (args.order !== undefined) {
    const stray = [...FILE_FLAGS, "ground"].find((flag) => flag in args);
    if (stray !== undefined) throw new InputError(`--${stray}: cannot go with --order`);
    const max = partial ? Number.MAX_SAFE_INTEGER : input.maxOrder(options);
    return {
      ...chosen,
      kind: "order",
      input,
      options,
      orders: parseRange(String(args.order), "--order", { min: 1, max }),
    };
  }
  if (args.input === undefined)
    throw new InputError(`${chosen.family.name} needs --input FILE, --input - or --order N`);
  const format = args["input-format"] as InputFormat | undefined;
  if (format !== undefined && !INPUT_FORMATS.includes(format)) {
    throw new InputError(`--input-format: ${JSON.stringify(format)} is none of ${INPUT_FORMATS.join(", ")}`);
  }
  return {
    ...chosen,
    kind: "input",
    input,
    options,
    source: String(args.input),
    format,
    header: args.header as boolean | undefined,
    columns: args.columns as string | undefined,
  };
}

/** Puts the place in front of an input error that lacks it. */
export function at<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
