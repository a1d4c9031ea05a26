const blockOf = (row: string): string => `(board, sort_key, finished_at, run) = (
  SELECT board, sort_key, finished_at, run FROM blocks
  WHERE board = ${row}.board AND (sort_key, finished_at, run) <= (${row}.sort_key, ${row}.finished_at, ${row}.run)
  ORDER BY sort_key DESC, finished_at DESC, run DESC LIMIT 1)`;

const FIRST = `
  CREATE TABLE runs (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    sent_as TEXT NOT NULL, -- The name before the host's renaming.
    score INTEGER NOT NULL,
    speed INTEGER NOT NULL,
    origin TEXT NOT NULL,
    day TEXT NOT NULL, -- Empty unless it is a daily run.
    ranked INTEGER NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    finished_at INTEGER NOT NULL,
    replay TEXT NOT NULL
  ) STRICT;
  CREATE INDEX runs_by_player ON runs (name, game, day, score);

  -- Every run ever taken. It outlives a deleted run, so that a retry or a copy cannot bring that back.
  CREATE TABLE taken (
    game TEXT NOT NULL,
    seed INTEGER NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (game, seed, id)
  ) STRICT, WITHOUT ROWID;

  -- Derived from the runs, so that a board never scans them. A lower sort_key is a better score.
  CREATE TABLE bests (
    name TEXT NOT NULL,
    board TEXT NOT NULL,
    sort_key INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    run INTEGER NOT NULL,
    games INTEGER NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (name, board)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX bests_in_order ON bests (board, sort_key, finished_at, run);

  -- A board cut into stretches, each with where it starts and how many players it holds.
  CREATE TABLE blocks (
    board TEXT NOT NULL,
    sort_key INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    run INTEGER NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (board, sort_key, finished_at, run)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX full_blocks ON blocks (size) WHERE size > 1000;
  CREATE TRIGGER best_added AFTER INSERT ON bests BEGIN
    INSERT INTO blocks SELECT new.board, -9007199254740991, 0, 0, 0
    WHERE NOT EXISTS (SELECT 1 FROM blocks WHERE board = new.board);
    UPDATE blocks SET size = size + 1 WHERE ${blockOf('new')};
  END;
  CREATE TRIGGER best_beaten AFTER UPDATE OF run ON bests WHEN old.run != new.run BEGIN
    UPDATE blocks SET size = size - 1 WHERE ${blockOf('old')};
    UPDATE blocks SET size = size + 1 WHERE ${blockOf('new')};
  END;
  CREATE TRIGGER best_removed AFTER DELETE ON bests BEGIN
    UPDATE blocks SET size = size - 1 WHERE ${blockOf('old')};
  END;

  -- What scores.txt is still owed, as JSON.
  CREATE TABLE unfiled (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    edits TEXT NOT NULL,
    in_draft INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- Lines that are out of scores.txt while their player, or the run named here, is hidden.
  CREATE TABLE withheld (name TEXT NOT NULL, score INTEGER NOT NULL, place INTEGER NOT NULL, run TEXT NOT NULL) STRICT;

  CREATE TABLE aliases (sent_as TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE hidden_players (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  CREATE TABLE stand_ins (fingerprint TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE room (generated_names_only INTEGER NOT NULL) STRICT;
  INSERT INTO room VALUES (0);

  -- The host's undo stack. \`mentions\` lists the names and run ids of an entry, so that deleting can find it.
  CREATE TABLE history (seq INTEGER PRIMARY KEY, words TEXT NOT NULL, mentions TEXT NOT NULL, reverse TEXT NOT NULL) STRICT;`;

/** A database's `user_version` is how many of these it has had. A released one never changes; add another. */
export const MIGRATIONS: readonly string[] = [FIRST];
