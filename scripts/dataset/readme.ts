import { basename } from "node:path";
import type { Game } from "../../games/definitions/game.js";
import type { Convention } from "../../games/definitions/identity.js";
import { fileStem } from "../certificate-file.js";
import type { Credits } from "./credits.js";
import { CERTIFICATES, CHECKER, COPY, DIGESTS } from "./folder.js";
import { RECIPE, type Recipe } from "./recipe.js";

export interface FamilyCount {
  readonly family: Game;
  rows: number;
  certified: number;
  bFiles: number;
}

export interface Versions {
  /** Of the program that wrote the dataset. */
  readonly version: string;
  /** Of the solvers that computed its values. */
  readonly solverVersions: readonly number[];
  readonly canonVersion: number;
}

export interface Contents {
  readonly families: readonly FamilyCount[];
  readonly periods: Readonly<Record<Convention, number>>;
  readonly isCertified: boolean;
  readonly verdicts: number;
  /** Positions for which the store was offered a second, different value. */
  readonly disputed: readonly string[];
}

/** The user's words stay words, not markup. */
function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>|#&~$]/g, "\\$&");
}

const MISERE: string = `- Files with \`.misere\` in their names are of misère play: who cannot move wins. There a position with no move has the
  value 1, and any other the mex of its options' values. These values do not add by XOR. \`nimber table\` needs \`--misere\` for them.
`;

const CHECKING: string = `
## Checking it

\`node ${CHECKER}\` proves each row whose \`certified\` is \`true\` from the rules of its game, by the file that the row names.
It needs Node 20 or later and nothing else, holds no solver, and exits with 1 if a proof fails or is not that of its row.
\`node ${CHECKER} FILE\` says what one certificate proves. For the rules of a game file, use \`nimber check . --game-file FILE\`.
`;

export function readmeOf(credits: Credits, contents: Contents, versions: Versions, recipe: Recipe): string {
  const { title, authors, licence } = credits;
  const { isCertified } = contents;
  const hasMisere = contents.families.some(({ family }) => family.convention === "misere");
  const families = contents.families.map(({ family, rows, certified, bFiles }) => {
    const play = family.convention === "misere" ? "misère" : "normal";
    const cells = [
      `\`${fileStem(family)}\``,
      escaped(family.summary),
      play,
      rows,
      ...(isCertified ? [certified] : []),
      bFiles,
    ];
    return `| ${cells.join(" | ")} |`;
  });
  const files = [
    "| `data/FAMILY.csv`, `data/FAMILY.parquet` | a row for each position, in parameter order |",
    contents.families.some(({ bFiles }) => bFiles > 0) &&
      "| `b-files/` | each sequence as an OEIS b-file, named by its fixed parameter |",
    contents.periods.normal > 0 && "| `data/periods.csv` | what is known of the sequences' periods |",
    contents.periods.misere > 0 &&
      "| `data/periods.misere.csv` | the periods that were observed in misère play |",
    isCertified &&
      `| \`${CERTIFICATES}/\`, \`${DIGESTS}\`, \`${CHECKER}\` | the proofs, their hashes, and their checker |`,
    contents.verdicts > 0 &&
      '| `data/verdicts.csv` | checks of the claims in Duchêne, Gravier and Mhalla, "Combinatorial graph games" |',
    `| \`${COPY}\` | all of it as a nimber database: \`nimber table FAMILY --db ${COPY}\` |`,
    "| `datapackage.json` | each file's columns and SHA-256 hash |",
  ];
  const own = contents.families.flatMap(({ family: { name, file, fingerprint } }) =>
    file === undefined
      ? []
      : `- The rules of \`${name}\` are those of the game file ${escaped(basename(file))}, with the fingerprint \`${fingerprint}\`.\n`,
  );
  const more = recipe.count - recipe.shown.length;
  const disputed = contents.disputed.map((text) => `- ${escaped(text)}\n`).join("");
  return `# ${escaped(title)}

Exact Grundy values of impartial games, computed with nimber ${versions.version} (solver version ${versions.solverVersions.join(" and ")}).

- Authors: ${authors.map(escaped).join("; ")}
- Licence: ${escaped("name" in licence ? licence.name : licence.path)}
- To cite: see \`CITATION.cff\`
${disputed && `\n## Disputed values\n\nTwo computations of these disagreed. The files hold the first.\n\n${disputed}`}
## Contents

| family | game | play | rows |${isCertified ? " certified |" : ""} b-files |
|---|---|---|---|---|${isCertified ? "---|" : ""}
${families.join("\n")}

| file | holds |
|---|---|
${files.filter(Boolean).join("\n")}

## Conventions

${[...new Set(own)].join("")}${hasMisere ? MISERE : ""}- Play is normal${hasMisere ? " in all other files" : ""}: who cannot move loses. Outcome \`P\` (value 0) is a win for the second player, \`N\` for the first.
- Unknown is never 0. A position that was not solved has no row; where only its outcome is proved, \`grundy\` is empty.
- In the domination game (Node-Kayles) a move deletes a vertex and its out-neighbours.
- In Chomp the poisoned square is never taken, so the 1 x 1 bar has value 0. Heaps are counted from 0, and a chain's cells from 1.
- Each graph stands once up to isomorphism, in graph6, sparse6 or digraph6. Its labelling is nimber's canonical form
  (version ${versions.canonVersion}), not nauty's: relabel both sides with one tool before joining, or look graphs up with
  \`nimber table graph --input FILE --db ${COPY}\`.
- In CSV, a leading apostrophe marks text and is no part of it. It keeps a spreadsheet from reading the octal code
  \`.07\` as a number, or the graph \`@\` as a formula. Parquet has none. Tuples are JSON arrays.
- A b-file stops at its first gap, and then says so in its last line.
- A period is the least one, and the preperiod is the first n from which it holds. With a saltus s, g(n + period) = g(n) + s.
  \`proved\` rests on the Guy-Smith theorem or its kin, and \`nimber certify --period\` writes it out; \`observed\` is no proof. A verdict \`holds\` only over its stated range.
${isCertified ? CHECKING : ""}
## Computing it again

\`sh ${RECIPE} --db again.db\` runs these commands; \`nimber publish --db again.db --out again\` then writes the files anew.

\`\`\`sh
${recipe.shown.join("\n")}${more > 0 ? `\n# and ${more} more` : ""}
\`\`\`
`;
}
