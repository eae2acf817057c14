import type { Parameter, Params, ParamValue, TupleParameter } from "../families/family.js";
import { InputError } from "../input-error.js";
import { normaliseCode } from "../octal/code.js";

type Unnamed<Each> = Each extends Parameter ? Omit<Each, "name" | "describe"> : never;

/** A parameter as a definition states it, under its name. `Value` is what `params` then holds. */
export type ParameterSpec<Value extends ParamValue = ParamValue> = Unnamed<Parameter> & {
  readonly describe?: string;
  readonly valueType?: Value;
};

export type ParameterSpecs<P extends Params = Params> = {
  readonly [Name in keyof P]: ParameterSpec<P[Name]>;
};

export interface IntegerDetails {
  /** For help texts and datasets. */
  readonly describe?: string;
  /** A number, or the name of an earlier parameter whose value it takes. */
  readonly default?: number | string;
}

/** A whole number from `min` to `max`. Its flag takes a range. */
export function integer(min: number, max: number, details: IntegerDetails = {}): ParameterSpec<number> {
  return { kind: "integer", min, max, ...details };
}

/** One list of whole numbers, each from `min` to `max`. */
export function tuple(min: number, max: number, describe: string): ParameterSpec<readonly number[]> {
  return { kind: "tuple", min, max, describe };
}

export function normalisedTuple({ isSet }: TupleParameter, numbers: readonly number[]): readonly number[] {
  return isSet ? [...new Set(numbers)].sort((a, b) => a - b) : numbers;
}

export function text(normalise: (text: string) => string, describe: string): ParameterSpec<string> {
  return { kind: "text", normalise, describe };
}

export function formFrom(specs: ParameterSpecs): Parameter[] {
  return Object.entries(specs).map(([name, spec]) => ({ name, describe: name, ...spec }));
}

/** Whether these are the parameters of that form, and of no other. */
export function hasForm(params: Params, form: readonly Pick<Parameter, "name">[]): boolean {
  return form.every(({ name }) => name in params) && Object.keys(params).length === form.length;
}

/** One position as a program gives it, with its defaults filled in and each value held to its bounds. */
export function completed(forms: readonly (readonly Parameter[])[], given: Params): Params {
  const names = Object.keys(given);
  const form = forms.find((parameters) => names.every((name) => parameters.some((it) => it.name === name)));
  if (form === undefined) throw new InputError(`it has no position with the parameters ${names.join(", ")}`);
  const params: Record<string, ParamValue> = {};
  for (const parameter of form) {
    const fallback = parameter.kind === "integer" ? parameter.default : undefined;
    const value = given[parameter.name] ?? (typeof fallback === "string" ? params[fallback] : fallback);
    params[parameter.name] = checkedValue(parameter, value);
  }
  return params;
}

function checkedValue(parameter: Parameter, value: unknown): ParamValue {
  if (parameter.kind === "integer" || parameter.kind === "tuple") {
    const { min, max } = parameter;
    const fits = (each: unknown): boolean =>
      Number.isInteger(each) && min <= Number(each) && Number(each) <= max;
    if (parameter.kind === "integer" ? fits(value) : Array.isArray(value) && value.every(fits))
      return parameter.kind === "tuple" ? normalisedTuple(parameter, value as number[]) : (value as number);
  } else if (typeof value === "string")
    return parameter.kind === "code" ? normaliseCode(value, parameter.radix) : parameter.normalise(value);
  throw new InputError(`${parameter.name} cannot be ${JSON.stringify(value)}`);
}
