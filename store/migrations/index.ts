import { positions } from "./001-positions.js";
import { sequences } from "./002-sequences.js";
import { verdicts } from "./003-verdicts.js";
import { games } from "./004-games.js";
import { facts } from "./005-facts.js";

/** A released migration never changes: a new format is a new file at the end of this list. */
export const MIGRATIONS: readonly string[] = [positions, sequences, verdicts, games, facts];

/** SQLite's `user_version`: how many migrations a file has had. */
export const FORMAT_VERSION: number = MIGRATIONS.length;

/** SQLite's `application_id`: "NIMB" in ASCII. */
export const APPLICATION_ID: number = 0x4e494d42;
