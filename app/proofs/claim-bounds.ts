import type { BoundSettings } from "../../games/claims/engine/bounds.js";
import { InputError } from "../../games/input-error.js";

/** Each text holds settings such as order=7 or theorem-3.n=500, separated by commas. */
export function parseBounds(texts: readonly string[]): BoundSettings {
  const settings = texts
    .flatMap((text) => text.split(","))
    .map((setting) => {
      const [, name, value] = /^([\w.-]+)=(\d+)$/.exec(setting.trim()) ?? [];
      if (name !== undefined) return [name, Number(value)];
      throw new InputError(
        `--bound: ${JSON.stringify(setting)} is not of the form order=7 or theorem-3.n=500`,
      );
    });
  return Object.fromEntries(settings);
}
