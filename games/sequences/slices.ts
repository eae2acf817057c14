const SLICE_MS: number = 20;

/** Calls `step` for a slice of time, or until it gives false. */
export function forASlice(step: () => boolean): void {
  const end = performance.now() + SLICE_MS;
  while (step() && performance.now() < end);
}
