/** Batches of proved facts take the place of cache entries, packs and checkpoints, which only ever saved time. */
export const facts: string = `
DROP TABLE cache_entries;
DROP TABLE cache_packs;
DROP TABLE checkpoints;

CREATE TABLE facts (
  id INTEGER PRIMARY KEY,
  solver_version INTEGER NOT NULL,
  worker_id INTEGER,
  stored_at INTEGER NOT NULL,
  batch BLOB NOT NULL
) STRICT;
`;
