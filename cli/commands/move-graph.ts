import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import { text } from "../options.js";
import type { Terminal } from "../terminal.js";

export const command: Command = {
  usage: "move-graph <family>",
  summary: "print the graph whose domination game is the position",
  takesFamily: true,
  options: {
    format: text("graph6 (the default), or dot or svg with the winning moves marked"),
    "time-limit": text("for finding the winning moves (10s)"),
  },
  examples: [
    ["move-graph cram --rows 3 --cols 6 --format svg > cram.svg", "the paper's Figure 4"],
    ["move-graph chomp --rows 2 --cols 4 --format dot", "for Graphviz"],
    ["move-graph queens --n 4..8", "a line of graph6 for each"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { moveGraphs } = await import("../../app/positions/move-graph.js");
    const options = { ...flags.work(terminal), format: flags.text("format") };
    for await (const drawn of moveGraphs(flags.required("family"), flags.family(), options)) {
      terminal.write(drawn.text);
      if (drawn.complete) continue;
      terminal.log("not every winning move was found; allow more with --time-limit or --memory");
      return 1;
    }
    return 0;
  },
};
