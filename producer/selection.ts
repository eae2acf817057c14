import { GRAPH_CLASSES, type GraphClass } from "../games/canon/classes.js";
import type { Game } from "../games/definitions/game.js";
import { normalisedTuple } from "../games/definitions/parameters.js";
import type { GraphInput, InputOptions, Parameter, Params } from "../games/families/family.js";
import type { Graph, Multigraph } from "../games/graph/graph.js";
import { at, InputError } from "../games/input-error.js";
import { expandCodes } from "../games/octal/code.js";
import { INPUT_FORMATS, type InputFormat } from "./input/read-graphs.js";
import { parseInteger, parseRange, type Range } from "./range.js";

/** A program may give `input` a graph, or any number of them, in place of a file's name. */
export type GivenGraphs = GivenGraph | Iterable<GivenGraph>;
type GivenGraph = Graph | (Pick<Multigraph, "order" | "edges"> & Partial<Multigraph>);

/** A family's flags, without the dashes, as the command line, a plan or a program gives them. */
export type Arguments = {
  readonly [flag: string]: string | number | boolean | readonly (number | string)[] | GivenGraphs | undefined;
};

/** The values that one parameter takes. */
export type Axis = { readonly name: string } & (
  | { readonly kind: "range"; readonly range: Range }
  | { readonly kind: "tuple"; readonly tuple: readonly number[] }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "codes"; readonly codes: Iterable<string> }
  | { readonly kind: "same"; readonly as: string }
);

interface Chosen {
  readonly family: Game;
  /** What was asked, as text: `select(family, arguments)` gives this selection again. */
  readonly arguments: Readonly<Record<string, string | boolean>>;
}

/** The product of the axes. A partial selection lacks the axes that were not given. */
export interface RangeSelection extends Chosen {
  readonly kind: "ranges";
  readonly axes: readonly Axis[];
  /** Absent where no flag was given, so that positions of every form are meant. */
  readonly form?: readonly Parameter[];
}

export interface InputSelection extends Chosen {
  readonly kind: "input";
  readonly input: GraphInput<Params>;
  readonly options: InputOptions;
  /** A path, or - for standard input. */
  readonly source: string;
  /** In place of the file. */
  readonly graphs?: Iterable<unknown>;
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
const IN_MEMORY: string = "(in memory)";
const SWITCHES: readonly string[] = ["directed", "header"];

/** The flags that a family takes. */
export function flagsOf(family: Pick<Game, "input" | "forms">): string[] {
  if (family.input !== undefined) return ["order", "only", ...FILE_FLAGS, ...family.input.options];
  return [...new Set(family.forms.flat().map((parameter) => parameter.name))];
}

/**
 * Reads a family's flags. With `partial`, as for looking in the store, parameters may be left out;
 * no flag at all then gives a range selection with no axes.
 */
export function select(family: Game, args: Arguments, partial: boolean = false): Selection {
  const { name } = family;
  const chosen: Chosen = { family, arguments: normalised(family, args) };
  const given = Object.keys(chosen.arguments);
  if (partial && given.length === 0) return { ...chosen, kind: "ranges", axes: [] };
  if (family.input !== undefined) return selectGraphs(chosen, family.input, partial, graphsIn(args.input));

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
  return { ...chosen, kind: "ranges", axes, form };
}

/** The selection as it would be typed. */
export function describeSelection(selection: Selection): string {
  const quoted = (text: string): string =>
    /^[\w.,:/@=+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  const flags = Object.entries(selection.arguments).map(([flag, value]) =>
    typeof value === "boolean" ? `--${value ? "" : "no-"}${flag}` : `--${flag} ${quoted(value)}`,
  );
  return [
    selection.family.name,
    ...flags,
    ...(selection.family.convention === "misere" ? ["--misere"] : []),
  ].join(" ");
}

function flagList(parameters: readonly Parameter[]): string {
  return parameters.map(({ name }) => `--${name}`).join(" and ");
}

function normalised(family: Game, args: Arguments): Record<string, string | boolean> {
  const flags = flagsOf(family);
  const stray = Object.keys(args).find((flag) => args[flag] !== undefined && !flags.includes(flag));
  if (stray !== undefined) {
    throw new InputError(
      `--${stray}: ${family.name} takes ${flags.length > 0 ? "only" : "no parameter"} ${flags.map((flag) => `--${flag}`).join(", ")}`.trim(),
    );
  }
  const entries = flags.flatMap((flag): [string, string | boolean][] => {
    const value = args[flag];
    if (value === undefined) return [];
    if (flag === "input" && graphsIn(value)) return [[flag, IN_MEMORY]];
    if (SWITCHES.includes(flag) !== (typeof value === "boolean")) {
      throw new InputError(
        `--${flag}: ${SWITCHES.includes(flag) ? "expected true or false" : "needs a value"}`,
      );
    }
    // As a number, .070 and .07 cannot be told from a mistyped code, nor 4.0 from 4.
    const isCode = family.forms.flat().some(({ name, kind }) => name === flag && kind === "code");
    if (isCode && [value].flat().some((code) => typeof code === "number")) {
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
  if (parameter.kind === "code")
    return [{ name, kind: "codes", codes: at(place, () => expandCodes(text, parameter.radix)) }];
  if (parameter.kind === "text")
    return [{ name, kind: "text", text: at(place, () => parameter.normalise(text)) }];
  if (text.includes(".."))
    throw new InputError(`${place}: takes one list of numbers, such as 5,3,2, not a range`);
  return [
    {
      name,
      kind: "tuple",
      tuple: normalisedTuple(
        parameter,
        text.split(",").map((part) => parseInteger(part, place, parameter)),
      ),
    },
  ];
}

/** Undefined for a file's name, even as the one item of a list. */
function graphsIn(input: Arguments[string]): Iterable<unknown> | undefined {
  if (
    typeof input !== "object" ||
    (Array.isArray(input) && input.length === 1 && typeof input[0] === "string")
  )
    return undefined;
  return Symbol.iterator in Object(input) ? (input as Iterable<unknown>) : [input];
}

function classOf({ family, arguments: args }: Chosen, input: GraphInput<Params>): GraphClass | undefined {
  if (args.only === undefined) return undefined;
  if (args.order === undefined) throw new InputError("--only: goes with --order");
  const only = GRAPH_CLASSES.find((name) => name === args.only);
  if (only === undefined)
    throw new InputError(`--only: ${JSON.stringify(args.only)} is none of ${GRAPH_CLASSES.join(", ")}`);
  if (only !== "connected" && input.readsArcs({ directed: args.directed === true }))
    throw new InputError(
      `--only: these positions of ${family.name} are directed, so it takes only connected`,
    );
  return only;
}

function selectGraphs(
  chosen: Chosen,
  input: GraphInput<Params>,
  partial: boolean,
  graphs: Iterable<unknown> | undefined,
): Selection {
  const args = chosen.arguments;
  const options: InputOptions = {
    directed: args.directed as boolean | undefined,
    ground: args.ground as string | undefined,
    only: classOf(chosen, input),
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
    graphs,
    format,
    header: args.header as boolean | undefined,
    columns: args.columns as string | undefined,
  };
}

export { at };
