/** A run that waits for its turn. */
export interface Turn {
  readonly id: number;
  /** Its deadline, in milliseconds since 1970. */
  readonly until?: number;
}

function isDueBy({ until: own }: Turn, until: number): boolean {
  return own !== undefined && own <= until;
}

/** When the first run must make way: it shares the time that is left evenly with those that have no longer. */
export function endOfTurn([first, ...later]: readonly Turn[], now: number): number | undefined {
  const { until } = first;
  if (until === undefined) return undefined;
  const others = later.filter((turn) => isDueBy(turn, until)).length;
  return until - (Math.max(0, until - now) * others) / (others + 1);
}

/** Puts the first run behind those that it shares its time with, to take up what they leave. */
export function withFirstPutOff([first, ...later]: readonly Turn[]): Turn[] {
  return later.toSpliced(later.findLastIndex((turn) => isDueBy(turn, first.until as number)) + 1, 0, first);
}
