import { readFileSync } from "node:fs";
import { builtFile } from "../../kernel/built-file.js";
import type { Programs } from "../../scripts/explorer/document.js";

export function explorerPrograms(): Programs {
  const read = (name: string): string => readFileSync(builtFile(`bundle/explorer-${name}.js`), "utf8");
  return { page: read("page"), worker: read("worker") };
}
