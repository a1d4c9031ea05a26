/** A database's `user_version` is how many of these it has had. A released one never changes; add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE runs (
     seq INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     game TEXT NOT NULL,
     seed INTEGER NOT NULL,
     name TEXT NOT NULL,
     score INTEGER NOT NULL,
     speed INTEGER NOT NULL,
     origin TEXT NOT NULL,
     ranked INTEGER NOT NULL,
     finished_at INTEGER NOT NULL,
     replay TEXT NOT NULL
   ) STRICT;
   CREATE INDEX runs_by_seed ON runs (game, seed);
   CREATE INDEX runs_by_player ON runs (game, name, score, finished_at) WHERE ranked;

   -- Derived from the ranked runs, so that a board never reads them. A lower sort_key is a better score.
   CREATE TABLE bests (
     game TEXT NOT NULL,
     name TEXT NOT NULL,
     sort_key INTEGER NOT NULL,
     finished_at INTEGER NOT NULL,
     run INTEGER NOT NULL REFERENCES runs,
     games INTEGER NOT NULL,
     total INTEGER NOT NULL,
     PRIMARY KEY (game, name)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX bests_in_order ON bests (game, sort_key, finished_at, run);

   -- Runs that are owed a line in scores.txt.
   CREATE TABLE unfiled (
     run INTEGER PRIMARY KEY REFERENCES runs,
     in_draft INTEGER NOT NULL DEFAULT 0
   ) STRICT;`,
];
