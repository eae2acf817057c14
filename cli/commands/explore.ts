import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import { JSON_OPTION, MISERE_OPTION, text } from "../options.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "explore <family>",
  summary: "write one offline page on which a position is played, with the value of every move",
  takesFamily: true,
  options: {
    out: text("the HTML file to write"),
    after: text("open the page with this move played; may be repeated"),
    ...MISERE_OPTION,
    ...JSON_OPTION,
  },
  examples: [
    ["explore cram --rows 4 --cols 5 --out cram.html", "then open cram.html in a browser"],
    ["explore graph --input network.csv --out network.html", "Node-Kayles on a graph of your own"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { explore } = await import("../../app/positions/explore.js");
    const options = { ...flags.work(terminal), out: flags.required("out"), after: flags.list("after") };
    const written = await explore(flags.required("family"), flags.family(), options);
    terminal.print(flags.toggle("json") ? JSON.stringify(written) : harmless(written.file));
    return 0;
  },
};
