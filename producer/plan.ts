import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { InputError } from "../games/input-error.js";
import { decodeText, placed } from "./input/read-lines.js";

/** What a step does is the one of these keys that it has. `family` is another word for `sweep`, `claim` for `verify`. */
const ACTIONS = ["sweep", "period", "verify", "budget", "table", "report", "game-file"] as const;
const SYNONYMS: ReadonlyMap<string, Action> = new Map([
  ["family", "sweep"],
  ["claim", "verify"],
]);
export type Action = (typeof ACTIONS)[number];

const MOST_BYTES: number = 2 ** 20;

export interface PlanStep {
  readonly action: Action;
  /** The action's own value: a family, claims, files or a folder. A budget has none. */
  readonly subjects: readonly string[];
  /** Its other keys, as the command line would give them: lists are joined with commas. */
  readonly flags: Readonly<Record<string, string>>;
  /** File, line and column of a flag, or of the step. */
  place(flag?: string): string;
}

async function readText(path: string): Promise<string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: ${code === "ENOENT" ? "no such file" : message}`);
  }
  if (bytes.length > MOST_BYTES) throw new InputError(`${path}: a plan may have at most ${MOST_BYTES} bytes`);
  let text = "";
  try {
    for await (const piece of decodeText(Readable.from([bytes]))) text += piece;
  } catch (error) {
    throw placed(error, path);
  }
  return text.replace(/\r\n?/g, "\n");
}

/** Reads a YAML or JSON list of steps. It checks their shape; what their flags mean is for the commands to say. */
export async function readPlan(path: string): Promise<PlanStep[]> {
  const lineCounter = new LineCounter();
  // The failsafe schema reads every scalar as text, so the code .070 is not the number 0.07.
  const document = parseDocument(await readText(path), {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
  });
  const placeAt = (offset: number): string =>
    `${path}:${lineCounter.linePos(offset).line}:${lineCounter.linePos(offset).col}`;
  const placeOf = (node: unknown): string => placeAt((isNode(node) && node.range?.[0]) || 0);
  const refuse = (node: unknown, why: string): InputError => new InputError(`${placeOf(node)}: ${why}`);
  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);

  function wordsOf(key: unknown, value: unknown): string[] {
    return (isSeq(value) ? value.items.map(resolved) : [value]).map((item) => {
      if (isScalar(item) && item.value !== "" && item.value !== null) return String(item.value);
      throw refuse(key, `${key} needs a value, or a list of values`);
    });
  }

  function stepOf(node: unknown): PlanStep {
    if (!isMap(node)) throw refuse(node, `a step is a mapping with one of ${ACTIONS.join(", ")}`);
    const actionOf = (key: unknown): Action | undefined =>
      SYNONYMS.get(String(key)) ?? ACTIONS.find((name) => name === String(key));
    // `game-file` is a step of its own only where it stands alone.
    const [head, second] = node.items.filter(
      ({ key }) => actionOf(key) !== undefined && (String(key) !== "game-file" || node.items.length === 1),
    );
    if (head === undefined) throw refuse(node, `this step has none of ${ACTIONS.join(", ")}`);
    if (second !== undefined)
      throw refuse(second.key, `${head.key} and ${second.key} must be separate steps`);

    const action = actionOf(head.key) as Action;
    const subject = resolved(head.value);
    const pairs = node.items.filter((pair) => pair !== head);
    if (action === "budget") {
      if (!isMap(subject)) throw refuse(head.key, "budget needs a mapping, such as { time-limit: 30s }");
      pairs.push(...subject.items);
    }
    const subjects = action === "budget" ? [] : wordsOf(head.key, subject);
    if (!["budget", "verify", "game-file"].includes(action) && subjects.length !== 1)
      throw refuse(head.key, `${head.key} takes one value`);
    const flags = Object.fromEntries(
      pairs.map(({ key, value }) => [String(key), wordsOf(key, resolved(value)).join(",")]),
    );
    return {
      action,
      subjects,
      flags,
      place: (flag) => placeOf(pairs.find(({ key }) => String(key) === flag)?.key ?? head.key),
    };
  }

  const [error] = document.errors;
  if (error !== undefined) throw new InputError(`${placeAt(error.pos[0])}: ${error.message}`);
  const steps = document.contents;
  if (!isSeq(steps) || steps.items.length === 0)
    throw refuse(steps, "a plan is a list of steps, such as: - { sweep: queens, n: 1..8 }");
  return steps.items.map((node) => stepOf(resolved(node)));
}
