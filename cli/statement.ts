import type { Statement } from "../app/proofs/check.js";
import { describeParams, type Params } from "../app/vocabulary.js";
import { harmless } from "./terminal.js";

/** What a certificate proves, in words. */
export function describeStatement({ family, params, grundy, period, preperiod, saltus }: Statement): string {
  const facts = [
    grundy !== undefined && `value ${grundy}`,
    period !== undefined &&
      `period ${period}${saltus ? `, adding ${saltus} each time,` : ""} from ${"code" in params || "set" in params ? "heap" : "n ="} ${preperiod}`,
  ];
  return harmless(
    `${`${family} ${describeParams(params as Params)}`.trim()} has ${facts.filter(Boolean).join(", and its game has ")}`,
  );
}
