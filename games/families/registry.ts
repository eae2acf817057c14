import { Catalogue } from "../definitions/catalogue.js";
import type { Game } from "../definitions/game.js";
import { arcKayles } from "./arc-kayles.js";
import { caterpillar, ladder, lollipop, spider, tadpole } from "./chains.js";
import { chomp } from "./chomp.js";
import { cram } from "./cram.js";
import { cycle } from "./cycle.js";
import { forest } from "./forest.js";
import { graph } from "./graph.js";
import { grid } from "./grid.js";
import { grundysGame } from "./grundys-game.js";
import { hackenbush } from "./hackenbush.js";
import { hexadecimal } from "./hexadecimal.js";
import { king } from "./king.js";
import { nim } from "./nim.js";
import { octal } from "./octal.js";
import { path } from "./path.js";
import { petersen } from "./petersen.js";
import { poset } from "./poset.js";
import { queens } from "./queens.js";
import { allBut, subtraction } from "./subtraction.js";
import { superset } from "./superset.js";
import { triminoRow } from "./trimino-row.js";
import { wythoff } from "./wythoff.js";

/** The built-in games, in the order in which help and reports list them. */
export const families: readonly Game[] = [
  graph,
  path,
  cycle,
  grid,
  king,
  queens,
  petersen,
  poset,
  cram,
  chomp,
  nim,
  superset,
  hackenbush,
  wythoff,
  octal,
  triminoRow,
  forest,
  arcKayles,
  spider,
  tadpole,
  lollipop,
  caterpillar,
  ladder,
  hexadecimal,
  subtraction,
  allBut,
  grundysGame,
];

export const BUILT_IN_GAMES: Catalogue = new Catalogue(families);

export function familyNamed(name: string): Game {
  return BUILT_IN_GAMES.named(name);
}
