/** The certificate does not prove what it says. The message is the reason. */
export class Rejection extends Error {
  override readonly name: string = "Rejection";
}

/** In a hot loop the reason is a function, so that it is only put into words when it is needed. */
export function demand(condition: unknown, reason: string | (() => string)): asserts condition {
  if (!condition) throw new Rejection(typeof reason === "string" ? reason : reason());
}

/** Nothing in a certificate is trusted, not even its types. */
export type Fields = { readonly [name: string]: unknown };

export function natural(value: unknown, name: string): number {
  demand(Number.isSafeInteger(value) && (value as number) >= 0, () => `${name} is not a whole number`);
  return value as number;
}

export function naturals(value: unknown, name: string): number[] {
  demand(Array.isArray(value), `${name} is not a list`);
  const item = `an item of ${name}`;
  return value.map((each) => natural(each, item));
}
