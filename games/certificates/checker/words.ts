import type { Statement } from "./check.js";

export function describePosition({ family, params, convention }: Statement): string {
  const shown = (text: string): string =>
    text.length <= 200 ? text : `${text.slice(0, 40)}… (${text.length} characters)`;
  const words = Object.entries(params).map(([name, value]) =>
    name === "graph" ? shown(String(value)) : `${name}=${value}`,
  );
  return [family, ...words, ...(convention === "misere" ? ["in misère play"] : [])].join(" ");
}

/** What a certificate proves, in words. */
export function describeStatement(statement: Statement): string {
  const { params, grundy, period, preperiod, saltus } = statement;
  const [adding, from] = [
    saltus ? `, adding ${saltus} each time,` : "",
    "code" in params || "set" in params ? "heap" : "n =",
  ];
  const facts = [
    grundy !== undefined && `value ${grundy}`,
    period !== undefined && `period ${period}${adding} from ${from} ${preperiod}`,
  ];
  return `${describePosition(statement)} has ${facts.filter(Boolean).join(", and its game has ")}`;
}
