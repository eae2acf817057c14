/** Who wins when no move is left. In normal play, whoever cannot move loses. */
export type Convention = "normal";

export interface Origin {
  /** Equal only for equal rules: a game file's changes with each edit. */
  readonly fingerprint: string;
  /** The game file, as the user named it. */
  readonly file?: string;
}

export const BUILT_IN: Origin = { fingerprint: "built-in" };

/** Tells apart all games whose values may differ. A built-in game's is its name. */
export function gameKey({ name, fingerprint }: Origin & { readonly name: string }): string {
  return fingerprint === BUILT_IN.fingerprint ? name : `${name}@${fingerprint}`;
}

export function nameInKey(key: string): string {
  const at = key.indexOf("@");
  return at < 0 ? key : key.slice(0, at);
}
