import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, JSON_OPTION, MISERE_OPTION, text, toggle } from "../options.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "publish [family]",
  takesFamily: true,
  summary: "write the store, or part of it, as a citable dataset",
  options: {
    out: text("the folder; an earlier dataset in it is replaced"),
    title: text("the dataset's title"),
    author: { ...text('such as "Family, Given"; may be repeated'), alias: "authors" },
    licence: { ...text("an SPDX identifier such as CC-BY-4.0, or a URL"), alias: "license" },
    certify: toggle("add a proof of each row, and their checker"),
    "time-limit": text("with --certify, leave a row uncertified after this long, such as 10m"),
    memory: text("with --certify, the same beyond this much, such as 1G"),
    ...MISERE_OPTION,
    ...DB_OPTION,
    ...JSON_OPTION,
  },
  examples: [
    ["publish --out dataset", "with placeholders for the credits"],
    [
      "publish --out dataset --title 'Cram values' --author 'Family, Given' --licence CC0-1.0",
      "ready to cite",
    ],
    ["publish cram --rows 3 --cols 1..12 --certify --out dataset", "some boards, each with a proof"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { publish } = await import("../../app/results/publish.js");
    const certify = flags.toggle("certify");
    const published = await publish({
      ...flags.stored(terminal),
      out: flags.required("out"),
      title: flags.text("title"),
      authors: flags.list("author"),
      licence: flags.text("licence"),
      family: flags.text("family"),
      args: flags.family(),
      certify,
      timeLimit: flags.text("time-limit"),
      memory: flags.text("memory"),
      // A proof may hold the thread for long, and a handler would then keep Ctrl-C from ending it.
      signal: certify ? undefined : terminal.interruption(),
    });
    for (const warning of published.warnings) terminal.log(`warning: ${warning}`);
    const { out, files, rows, certified, periods, verdicts, disputed } = published;
    const total = (counts: Readonly<Record<string, number>>): string =>
      count(Object.values(counts).reduce((sum, each) => sum + each, 0));
    const proofs = certified ? ` (${total(certified)} certified)` : "";
    const contents = `rows ${total(rows)}${proofs}, periods ${count(periods)}, verdicts ${count(verdicts)}`;
    terminal.print(
      flags.toggle("json")
        ? JSON.stringify(published)
        : harmless(`${out}: ${count(files.length)} files; ${contents}`),
    );
    return disputed > 0 ? 1 : 0;
  },
};
