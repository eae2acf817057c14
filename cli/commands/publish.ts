import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, JSON_OPTION, text } from "../options.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "publish",
  summary: "write the store as a citable dataset",
  options: {
    out: text("the folder; an earlier dataset in it is replaced"),
    title: text("the dataset's title"),
    author: { ...text('such as "Family, Given"; may be repeated'), alias: "authors" },
    licence: { ...text("an SPDX identifier such as CC-BY-4.0, or a URL"), alias: "license" },
    ...DB_OPTION,
    ...JSON_OPTION,
  },
  examples: [
    ["publish --out dataset", "with placeholders for the credits"],
    [
      "publish --out dataset --title 'Cram values' --author 'Family, Given' --licence CC0-1.0",
      "ready to cite",
    ],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { publish } = await import("../../app/results/publish.js");
    const published = await publish({
      ...flags.stored(terminal),
      out: flags.required("out"),
      title: flags.text("title"),
      authors: flags.list("author"),
      licence: flags.text("licence"),
      signal: terminal.interruption(),
    });
    for (const warning of published.warnings) terminal.log(`warning: ${warning}`);
    const { out, files, rows, periods, verdicts, disputed } = published;
    const total = Object.values(rows).reduce((sum, each) => sum + each, 0);
    const contents = `rows ${count(total)}, periods ${count(periods)}, verdicts ${count(verdicts)}`;
    terminal.print(
      flags.toggle("json")
        ? JSON.stringify(published)
        : harmless(`${out}: ${count(files.length)} files; ${contents}`),
    );
    return disputed > 0 ? 1 : 0;
  },
};
