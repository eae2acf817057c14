import { spawnSync } from "node:child_process";
import yargs from "yargs";
import { InputError } from "../games/input-error.js";
import { Bench } from "./bench.js";
import { killAll } from "./measure.js";
import { Output } from "./output.js";
import { parsePeer } from "./peers.js";
import { runSuite } from "./run-suite.js";
import { SUITES } from "./suites/index.js";

const NUMBERS = {
  "peer-cap": { type: "number", default: 120, describe: "Seconds after which a peer is stopped" },
  cap: { type: "number", default: 600, describe: "Seconds after which one of our positions is given up" },
  "reference-limit": { type: "number", default: 10, describe: "Seconds a position in the reference suite" },
  "extend-for": { type: "number", default: 1800, describe: "Seconds for the extend suite" },
  seed: { type: "number", default: 2, describe: "Of the mixed suite's positions" },
  repeat: { type: "number", default: 1, describe: "Take the median of so many runs of what is under 10 s" },
} as const;

async function main(): Promise<number> {
  const options = yargs(process.argv.slice(2))
    .scriptName("npm run bench --")
    .usage(`$0 [SUITE…]\n\nSuites: ${Object.keys(SUITES).join(", ")}, or all. The default is quick.`)
    .parserConfiguration({ "greedy-arrays": false })
    .options({
      peer: { type: "string", array: true, default: [], describe: "FAMILY:NAME=COMMAND; may be repeated" },
      row: { type: "string", array: true, default: [], describe: "Only rows whose name holds this text" },
      out: { type: "string", describe: "Also write OUT.md and OUT.jsonl, row by row" },
      small: { type: "boolean", default: false, describe: "Tiny stand-ins, to try the benchmark itself" },
      list: { type: "boolean", default: false, describe: "Print the rows and run nothing" },
      ...NUMBERS,
    })
    // A script can set these, and its caller override them.
    .coerce(Object.keys(NUMBERS), (given: number | number[]) => [given].flat().at(-1))
    .example("$0 cram --peer 'cram:other=./solver {rows} {cols}'", "")
    .strictOptions()
    .version(false)
    .fail((message) => {
      throw new InputError(message);
    })
    .parseSync();
  for (const name of Object.keys(NUMBERS)) {
    if (!(Number(options[name]) > 0)) throw new InputError(`--${name} takes a positive number`);
  }

  const asked = options._.length === 0 ? ["quick"] : options._.map(String);
  const chosen = asked
    .flatMap((name) => (name === "all" ? Object.keys(SUITES) : [name]))
    .map((name) => {
      if (!Object.hasOwn(SUITES, name)) throw new InputError(`no suite is named ${name}; see --help`);
      const suite = SUITES[name]({ small: options.small, seed: options.seed });
      const rows = suite.rows.filter(
        (row) => !options.row.length || options.row.some((text) => row.name.includes(text)),
      );
      return { name, suite, rows };
    })
    .filter(({ rows }) => rows.length > 0);
  if (chosen.length === 0) throw new InputError("--row matches no row of these suites; see --list");
  if (options.list) {
    for (const { name, rows } of chosen) for (const row of rows) console.log(`${name}: ${row.name}`);
    return 0;
  }
  if (spawnSync("time", ["--version"]).status !== 0) {
    throw new InputError("the benchmark needs GNU time. On Debian or Ubuntu: sudo apt-get install time");
  }

  const bench = new Bench({ ...options, peers: options.peer.map(parsePeer) });
  process.on("exit", () => {
    killAll();
    bench.close();
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  const output = new Output(options.out);
  output.machine(options.small);
  let sound = true;
  for (const { name, suite, rows } of chosen)
    sound = (await runSuite(bench, output, name, suite, rows)) && sound;
  return sound ? 0 : 1;
}

try {
  process.exitCode = await main();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
