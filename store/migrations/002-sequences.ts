/** Octal sequences, in chunks, and the periods of every family. docs/periods.md explains each column. */
export const sequences: string = `
CREATE TABLE sequences (
  code TEXT PRIMARY KEY,
  standard TEXT NOT NULL,
  shift INTEGER NOT NULL,
  length INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sequences_by_standard ON sequences (standard);

CREATE TABLE sequence_chunks (
  standard TEXT NOT NULL,
  first INTEGER NOT NULL,
  count INTEGER NOT NULL CHECK (count > 0),
  width INTEGER NOT NULL CHECK (width IN (1, 2, 4)),
  worker_id INTEGER,
  verifier_id INTEGER,
  solver_version INTEGER NOT NULL,
  run_id INTEGER,
  seconds REAL NOT NULL,
  computed_at INTEGER NOT NULL,
  data BLOB NOT NULL,
  UNIQUE (standard, first)
) STRICT;

CREATE TABLE sequence_proofs (
  standard TEXT PRIMARY KEY,
  period INTEGER NOT NULL,
  preperiod INTEGER NOT NULL,
  worker_id INTEGER,
  solver_version INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE periods (
  family TEXT NOT NULL,
  params TEXT NOT NULL,
  status TEXT NOT NULL,
  period INTEGER,
  preperiod INTEGER,
  computed INTEGER NOT NULL,
  along TEXT,
  range TEXT,
  saltus INTEGER,
  repeats INTEGER,
  proved_by TEXT,
  largest INTEGER,
  largest_index INTEGER,
  mask INTEGER,
  flipped TEXT,
  rare_count INTEGER,
  last_rare INTEGER,
  worker_id INTEGER,
  solver_version INTEGER NOT NULL,
  PRIMARY KEY (family, params),
  CHECK ((status = 'none') = (period IS NULL))
) STRICT, WITHOUT ROWID;
`;
