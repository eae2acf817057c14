// A table with a column of graph6, such as `nimber table graph --format csv` writes.
import { isGraph6 } from "../../games/formats/detect.js";
import type { Warn } from "../../games/formats/lines.js";
import { namedColumns } from "./edge-list/table.js";
import type { Lines } from "./read-lines.js";
import { fieldsOf, isRow, SEPARATORS, splitRows } from "./rows.js";

/** That column as lines of graph6, or undefined if `sample`, the first lines, starts no such table. */
export function graphColumn(
  sample: readonly string[],
  all: AsyncIterable<Lines>,
  warn: Warn,
): AsyncIterable<Lines> | undefined {
  const texts = sample.filter(isRow);
  // An apostrophe in front marks text for a spreadsheet.
  const graphOf = (cell: string = ""): string => cell.replace(/^'/, "");
  for (const [index, text] of texts.slice(0, 10).entries()) {
    for (const separator of SEPARATORS) {
      const names = fieldsOf(text.toLowerCase(), separator);
      const column = names.findIndex((name) => /^(?:graph6?|g6)$/.test(name));
      if (column < 0 || namedColumns(names) || (separator === " " && !names.includes("grundy"))) continue;
      const below = fieldsOf(texts[index + 1] ?? "", separator);
      if (below.length !== names.length || !isGraph6(graphOf(below[column]))) continue;
      let ground = names.indexOf("ground");
      return (async function* (): AsyncGenerator<Lines> {
        for await (const { first, lines } of all) {
          const skip = Math.max(0, sample.indexOf(text) + 2 - first);
          const graphs = lines.map(() => "");
          for (const { line, fields } of splitRows(lines.slice(skip), separator, first + skip)) {
            graphs[line - first] = graphOf(fields[column]);
            if ((fields[ground] ?? "0") === "0") continue;
            warn(line, "the ground column is not followed; --ground names the ground of all graphs");
            ground = -1;
          }
          yield { first, lines: graphs };
        }
      })();
    }
  }
  return undefined;
}
