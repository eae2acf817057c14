import type { PeriodResult } from "../../app/periods/period.js";
import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, JSON_OPTION, text, WORK_OPTIONS } from "../options.js";
import { stream } from "../stream.js";
import type { Terminal } from "../terminal.js";

export const command: Command = {
  usage: "period <family>",
  summary: "prove the periods of octal games, or read another family's from the store",
  takesFamily: true,
  options: {
    limit: text("for octal: the most heaps to compute of each game (1000000)"),
    "time-limit": text("for octal: per game, such as 30s"),
    until: text("for octal: stop cleanly after this long, or at this time: 8h, 07:30"),
    ...DB_OPTION,
    ...JSON_OPTION,
    ...WORK_OPTIONS,
  },
  examples: [
    ["period octal --code .137", "Dawson's chess"],
    ["period octal --code '.???' --limit 100000", "every game of three digits"],
    ["period path --n 1..200", "a period that is inherited from an octal game"],
    ["period wythoff --a 5 --b 0..500", "an arithmetic period, in what a sweep has stored"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { period } = await import("../../app/periods/period.js");
    const options = { ...flags.work(terminal), limit: flags.text("limit"), until: flags.text("until") };
    const results = await period(flags.required("family"), flags.family(), options);
    const line = flags.toggle("json") ? JSON.stringify : describe;
    for (const result of results) await stream(terminal, `${line(result)}\n`);
    return results.some(({ unfinished }) => unfinished) ? 1 : 0;
  },
};

function describe(result: PeriodResult): string {
  const fixed = Object.entries(result.params).map(([name, value]) =>
    name === "code" ? value : `${name}=${value}`,
  );
  return `${[result.family, ...fixed].join(" ")}: ${[finding(result), ...figures(result)].join("; ")}`;
}

function finding(result: PeriodResult): string {
  const { status, period, preperiod, computed, along = "n", range, saltus, repeats, provedBy } = result;
  const read =
    range === undefined ? `${count(computed)} heap${computed === 1 ? "" : "s"}` : `${along} = ${range}`;
  if (result.unfinished) return `unfinished after ${read}; the same command resumes`;
  if (status === "none") return `no period ${range === undefined ? "proved" : "observed"} in ${read}`;
  const claim = `period ${period}${saltus ? `, adding ${saltus} each time,` : ""} from ${along} = ${preperiod}`;
  if (status === "observed")
    return `${claim}, observed ${count(repeats as number)} times in ${read}, not proved`;
  return `${claim}, proved ${provedBy === undefined ? `on ${read}` : `by way of the octal game ${provedBy}`}`;
}

function figures({
  status,
  largest,
  largestIndex,
  rareCount,
  lastRare,
  mask,
  flipped,
}: PeriodResult): string[] {
  if (status !== "none" || largest === undefined) return [];
  const parts = [`largest value ${largest}, at ${largestIndex}`];
  if (mask !== undefined && lastRare !== undefined) {
    const space = `mask 0x${mask.toString(16)}${flipped === "none" ? "" : `, flipped for ${flipped} heaps`}`;
    parts.push(`${count(rareCount as number)} rare (${space}), the last at ${lastRare}`);
  }
  return parts;
}
