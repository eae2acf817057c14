import type { RunContext } from "./run-context.js";

/** Does whatever the store still lacks of a run's spec. It may be called any number of times. */
export type Driver = (spec: never, context: RunContext) => Promise<void>;

/** By kind of run. */
const DRIVERS: Readonly<Record<string, () => Promise<{ drive: Driver }>>> = {
  positions: () => import("./drivers/positions.js"),
  sequence: () => import("./drivers/sequence.js"),
  claim: () => import("./drivers/claim.js"),
};

export async function driverOf(kind: string): Promise<Driver> {
  if (!Object.hasOwn(DRIVERS, kind)) throw new Error(`this version cannot drive a run of kind ${kind}`);
  return (await DRIVERS[kind]()).drive;
}
