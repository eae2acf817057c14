import type { Params } from "./family.js";

/** For people: a large graph's text would fill the screen. JSON has it whole. */
export function abridgedText(text: string): string {
  return text.length <= 200 ? text : `${text.slice(0, 40)}… (${text.length} characters)`;
}

export function describeParams(params: Params): string {
  return Object.entries(params)
    .map(([name, value]) => (name === "graph" ? abridgedText(String(value)) : `${name}=${value}`))
    .join(" ");
}

/** What stays fixed along a sequence. A code needs no name. */
export function describeFixed(params: Params): string {
  return Object.entries(params)
    .map(([name, value]) => (name === "code" && typeof value === "string" ? value : `${name}=${value}`))
    .join(" ");
}
