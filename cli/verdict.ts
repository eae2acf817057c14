import type { Verdict } from "../app/proofs/verify.js";
import { count } from "./figures.js";
import { harmless } from "./terminal.js";

const MEANINGS: Readonly<Record<Verdict["verdict"], string>> = {
  holds: "holds",
  refuted: "refuted",
  vacuous: "vacuous (no case met the premise)",
  incomplete: "incomplete (a case could not be decided)",
};

function fields(values: object = {}): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}=${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(" ");
}

function example({ counterexample, observed }: Pick<Verdict, "counterexample" | "observed">): string {
  return `${fields(counterexample)}${fields(observed) && ` (values: ${fields(observed)})`}`;
}

export function describeVerdict(verdict: Verdict): string {
  const lines = [
    `${verdict.claim}: ${MEANINGS[verdict.verdict]}`,
    `  ${verdict.statement}`,
    `  range: ${verdict.range}`,
    `  cases: ${count(verdict.cases)}${verdict.counterexample ? ", up to the first counterexample" : ""}`,
  ];
  if (verdict.counterexample) lines.push(`  counterexample: ${example(verdict)}`);
  for (const [kind, found] of Object.entries(verdict.restricted ?? {})) {
    lines.push(`  counterexample, ${kind}: ${found ? example(found) : "none in the range"}`);
  }
  if (verdict.reason) lines.push(`  undecided: ${verdict.reason}`);
  return lines.map(harmless).join("\n");
}
