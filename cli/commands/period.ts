import type { PeriodResult } from "../../app/periods/period.js";
import { describeFixed } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, JSON_OPTION, MISERE_OPTION, text, WORK_OPTIONS } from "../options.js";
import { stream } from "../stream.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "period <family>",
  summary: "prove the periods of heap games and chains, or read another family's from the store",
  takesFamily: true,
  options: {
    ...MISERE_OPTION,
    limit: text("the most heaps or cells to compute of each game (1000000, or 10000 for the slow ones)"),
    "time-limit": text("per game, such as 30s"),
    until: text("stop cleanly after this long, or at this time: 8h, 07:30"),
    ...DB_OPTION,
    ...JSON_OPTION,
    ...WORK_OPTIONS,
  },
  examples: [
    ["period octal --code .137", "Dawson's chess"],
    ["period octal --code '.???' --limit 100000", "every game of three digits"],
    ["period spider --a 1..10 --b 1..10", "a survey of trees with three legs"],
    ["period hexadecimal --code .28", "an arithmetic period"],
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
  const name =
    `${result.family} ${describeFixed(result.params)}`.trim() + (result.convention ? ", in misère play" : "");
  return harmless(`${name}: ${[finding(result), ...figures(result)].join("; ")}`);
}

function finding(result: PeriodResult): string {
  const { status, period, preperiod, computed, along = "n", range, saltus, repeats, provedBy } = result;
  const unit = result.shapes === undefined ? "heap" : "cell";
  const read =
    range === undefined ? `${count(computed)} ${unit}${computed === 1 ? "" : "s"}` : `${along} = ${range}`;
  if (result.reason !== undefined && computed === 0) return "no stored value to observe a period in";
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
  shapes,
  reason,
}: PeriodResult): string[] {
  const parts = reason === undefined ? [] : [reason];
  if (shapes !== undefined)
    parts.push(
      status === "proved"
        ? `${count(shapes)} shape${shapes === 1 ? "" : "s"}`
        : `its ${count(shapes)} shapes close, but have no joint period by the limit`,
    );
  if (status !== "none" || largest === undefined) return parts;
  parts.push(`largest value ${largest}, at ${largestIndex}`);
  if (mask !== undefined && lastRare !== undefined) {
    const space = `mask 0x${mask.toString(16)}${flipped === "none" ? "" : `, flipped for ${flipped} heaps`}`;
    parts.push(`${count(rareCount as number)} rare (${space}), the last at ${lastRare}`);
  }
  return parts;
}
