/** Who wins when no move is left. Whoever cannot move loses in normal play, and wins in misère play. */
export const CONVENTIONS = ["normal", "misere"] as const;
export type Convention = (typeof CONVENTIONS)[number];

const MISERE_MARK: string = ":misere";

export interface Origin {
  /** Equal only for equal rules: a game file's changes with each edit. */
  readonly fingerprint: string;
  /** The game file, as the user named it. */
  readonly file?: string;
}

export const BUILT_IN: Origin = { fingerprint: "built-in" };

/** Tells apart all games whose values may differ. A built-in game's is its name, in normal play. */
export function gameKey(
  { name, fingerprint }: Origin & { readonly name: string },
  convention: Convention = "normal",
): string {
  const rules = fingerprint === BUILT_IN.fingerprint ? name : `${name}@${fingerprint}`;
  return convention === "misere" ? rules + MISERE_MARK : rules;
}

export function nameInKey(key: string): string {
  return key.split(/[@:]/, 1)[0];
}

export function conventionInKey(key: string): Convention {
  return key.endsWith(MISERE_MARK) ? "misere" : "normal";
}

/** How output names the convention. Normal play goes without saying. */
export interface NamesConvention {
  readonly convention?: "misere";
}

export function conventionField(convention: Convention): NamesConvention {
  return convention === "misere" ? { convention } : {};
}
