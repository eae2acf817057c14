import type { Statement } from "../app/proofs/check.js";
import { describeParams, type Params } from "../app/vocabulary.js";
import { harmless } from "./terminal.js";

/** What a certificate proves, in words. */
export function describeStatement({ family, params, grundy, period, preperiod }: Statement): string {
  const facts = [
    grundy !== undefined && `value ${grundy}`,
    period !== undefined && `period ${period} from heap ${preperiod}`,
  ];
  return harmless(
    `${family} ${describeParams(params as Params)} has ${facts.filter(Boolean).join(", and its game has ")}`,
  );
}
