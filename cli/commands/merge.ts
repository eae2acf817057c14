import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { JSON_OPTION, text } from "../options.js";
import type { Terminal } from "../terminal.js";

const LISTED_CONFLICTS: number = 50;

export const command: Command = {
  usage: "merge <sources..>",
  summary: "add other databases to this one; any conflict refuses the whole merge",
  options: { db: text("the database to add to, made if it is missing (nimber.db)"), ...JSON_OPTION },
  examples: [
    ["merge laptop.db", "add its values to nimber.db"],
    ["merge a.db b.db --db both.db", "join two into a third"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { merge } = await import("../../app/maintenance/merge.js");
    const merged = await merge(flags.list("sources"), flags.stored(terminal));
    const { added, conflicts } = merged;
    for (const { source, text } of conflicts.slice(0, LISTED_CONFLICTS)) terminal.log(`${source}: ${text}`);
    const summary =
      conflicts.length > 0
        ? `refused, and nothing was merged; conflicts: ${count(conflicts.length)}`
        : `merged; new positions: ${count(added)}`;
    terminal.print(flags.toggle("json") ? JSON.stringify(merged) : summary);
    return conflicts.length > 0 ? 1 : 0;
  },
};
