import type { Family } from "../../games/families/family.js";
import { decodeOrder } from "../../games/formats/graph6.js";
import { InputError } from "../../games/input-error.js";
import { STATUSES } from "../../games/status.js";
import { type Bounds, parseInteger, parseRange } from "../../producer/range.js";
import { paramColumns, type TableRow } from "../../scripts/table/row.js";

type Condition = (row: TableRow) => boolean;

interface Field {
  read(row: TableRow): unknown;
  /** What a field that is no number may be. */
  readonly words?: readonly string[];
}

const ANY_NUMBER: Bounds = { min: 0, max: Number.MAX_SAFE_INTEGER };
const COMPARISONS: Partial<Record<string, (value: number, bound: number) => boolean>> = {
  "<": (value, bound) => value < bound,
  "<=": (value, bound) => value <= bound,
  ">": (value, bound) => value > bound,
  ">=": (value, bound) => value >= bound,
};

function fieldsOf(family: Family): Map<string, Field> {
  const fields = new Map<string, Field>([
    ["grundy", { read: (row) => row.grundy }],
    ["outcome", { read: (row) => row.outcome, words: ["P", "N"] }],
    ["status", { read: (row) => row.status ?? "solved", words: [...STATUSES, "not-stored"] }],
  ]);
  for (const { name, kind } of paramColumns(family)) {
    if (kind === "integer") fields.set(name, { read: (row) => row.params[name] });
    if (kind === "graph") fields.set("order", { read: (row) => decodeOrder(row.params[name] as string) });
  }
  return fields;
}

/** Reads a condition such as grundy=0, grundy>=4, n=2..40:2 or outcome!=P. What is unknown meets none. */
export function parseCondition(text: string, family: Family): Condition {
  const [, name, operator, operand] = /^\s*([\w-]+)\s*(==?|!=|<=?|>=?)\s*(\S.*)$/.exec(text) ?? [];
  if (name === undefined)
    throw new InputError(`--where: ${JSON.stringify(text)} is no condition; write one like grundy=0`);
  const fields = fieldsOf(family);
  const field = fields.get(name);
  if (field === undefined) {
    throw new InputError(`--where: ${JSON.stringify(name)} is none of ${[...fields.keys()].join(", ")}`);
  }
  const holds = testOf(field, operator, operand, `--where ${name}`);
  return (row) => {
    const value = field.read(row);
    return value !== null && value !== undefined && holds(value);
  };
}

function testOf(
  { words }: Field,
  operator: string,
  operand: string,
  place: string,
): (value: unknown) => boolean {
  const comparison = COMPARISONS[operator];
  const wanted = operator !== "!=";
  if (words) {
    const named = operand.split(",").map((word) => word.trim());
    if (comparison || !named.every((word) => words.includes(word))) {
      throw new InputError(`${place}: takes = or !=, and one or more of ${words.join(", ")}`);
    }
    return (value) => named.includes(value as string) === wanted;
  }
  if (comparison) {
    const bound = parseInteger(operand, place, ANY_NUMBER);
    return (value) => comparison(value as number, bound);
  }
  const range = parseRange(operand, place, ANY_NUMBER);
  return (value) => range.has(value as number) === wanted;
}
