-- Version 2 of a class's folder: .qipan/class.db. This is a stored format. Times are Unix times.

-- id, secret, code, wrong_codes, open_class (which new names join), lesson_class and bank.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE classes (id INTEGER PRIMARY KEY, name TEXT NOT NULL);

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    class INTEGER NOT NULL REFERENCES classes,
    name TEXT NOT NULL,
    number TEXT NOT NULL,
    login TEXT NOT NULL,        -- the name in one form, as signing in compares it
    folder TEXT NOT NULL,       -- which has copies of the latest attempts
    pin TEXT,                   -- its hash, by crypt(3)
    wrong_pins INTEGER NOT NULL DEFAULT 0,
    wrong_in_a_row INTEGER NOT NULL DEFAULT 0,
    waits_until INTEGER NOT NULL DEFAULT 0,
    is_removed INTEGER NOT NULL DEFAULT 0,
    merged_into INTEGER REFERENCES pupils
);

-- One with no pupil is the coach's.
CREATE TABLE sessions (token TEXT PRIMARY KEY, pupil INTEGER REFERENCES pupils);

-- One with neither built_in nor path is known only by its name, until the coach links it.
CREATE TABLE problems (
    id INTEGER PRIMARY KEY,
    built_in TEXT UNIQUE,
    path TEXT,                  -- from the class's folder, unless it starts with a slash
    about JSON TEXT NOT NULL,   -- its titles, and what a list shows of it
    stamp TEXT,                 -- when its files had last changed, as `about` was made
    record JSON TEXT            -- by which a folder that has moved is known again
);
CREATE INDEX problems_by_path ON problems (path);

CREATE TABLE assignments (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('homework', 'test', 'lesson', 'practice')),
    class INTEGER REFERENCES classes, -- null for all
    title TEXT NOT NULL DEFAULT '',
    opens INTEGER NOT NULL DEFAULT 0,
    closes INTEGER,
    counts TEXT NOT NULL DEFAULT 'last' CHECK (counts IN ('last', 'best')),
    help TEXT NOT NULL DEFAULT 'clues' CHECK (help IN ('verdict', 'input', 'clues', 'fix'))
);

-- The problems of the command line, and those that are open for practice.
INSERT INTO assignments (id, kind, counts) VALUES (1, 'lesson', 'last'), (2, 'practice', 'best');

CREATE TABLE extensions (
    assignment INTEGER REFERENCES assignments,
    pupil INTEGER REFERENCES pupils,
    closes INTEGER NOT NULL,
    PRIMARY KEY (assignment, pupil)
);

-- A problem in an assignment. One that is taken out keeps its work.
CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments,
    problem INTEGER NOT NULL REFERENCES problems,
    place INTEGER NOT NULL,
    is_shown INTEGER NOT NULL DEFAULT 1,
    name TEXT NOT NULL,
    options JSON TEXT NOT NULL DEFAULT '{}', -- edition, seconds, megabytes and file, where they are not the problem's own
    maybe INTEGER REFERENCES items ON DELETE SET NULL, -- an earlier one that may be the same problem
    prepared JSON TEXT          -- its limits, samples and conditions, or its fault
);
CREATE INDEX items_by_assignment ON items (assignment);
CREATE INDEX items_by_problem ON items (problem);

CREATE TABLE statements (item INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE, zh TEXT, en TEXT);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils,
    item INTEGER NOT NULL REFERENCES items,
    number INTEGER NOT NULL,    -- among the pupil's
    time INTEGER NOT NULL,
    language TEXT NOT NULL,
    has_input INTEGER NOT NULL DEFAULT 0,   -- it only tries the pupil's own input
    is_practice INTEGER NOT NULL DEFAULT 0, -- it came after a test
    -- sampling waits for the samples' results, waiting for its verdict, and judged for its clues.
    state TEXT NOT NULL CHECK (state IN ('sampling', 'waiting', 'judged', 'done', 'failed', 'refused')),
    sampled JSON TEXT,          -- the verdict on the samples, and how many passed
    verdict TEXT,
    score INTEGER,
    conditions INTEGER,         -- a hash of the problem, its limits and qipan, when it was judged
    summary JSON TEXT,
    board JSON TEXT
);
CREATE INDEX attempts_by_pupil ON attempts (pupil, item);
CREATE INDEX attempts_by_number ON attempts (pupil, number);
CREATE INDEX attempts_by_item ON attempts (item);
CREATE INDEX attempts_in_queue ON attempts (state) WHERE state IN ('sampling', 'waiting', 'judged');

-- The reports are as src/report/report.h describes, or pages of version 1.
CREATE TABLE texts (attempt INTEGER PRIMARY KEY REFERENCES attempts, source BLOB NOT NULL, input BLOB, samples_report BLOB, report BLOB);

-- All but the coach's score and note, and the mark before judging again, follow from the attempts.
CREATE TABLE marks (
    item INTEGER REFERENCES items,
    pupil INTEGER REFERENCES pupils,
    attempt INTEGER REFERENCES attempts, -- the one that counts
    latest INTEGER REFERENCES attempts,
    latest_time INTEGER,
    latest_causes TEXT,         -- from its summary
    late_attempt INTEGER REFERENCES attempts, -- the one that would, of those that came late
    verdict TEXT,
    score INTEGER,
    is_late INTEGER NOT NULL DEFAULT 0,
    is_waiting INTEGER NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,  -- in a row, up to the latest
    failing_since INTEGER,
    coach_score INTEGER,
    coach_note TEXT,
    was_verdict TEXT,
    was_score INTEGER,
    PRIMARY KEY (item, pupil)
) WITHOUT ROWID;
CREATE INDEX marks_by_pupil ON marks (pupil);

CREATE TABLE comments (id INTEGER PRIMARY KEY, attempt INTEGER NOT NULL REFERENCES attempts, line INTEGER NOT NULL, text TEXT NOT NULL, time INTEGER NOT NULL);
CREATE INDEX comments_by_attempt ON comments (attempt);

CREATE TABLE drafts (
    pupil INTEGER REFERENCES pupils,
    item INTEGER REFERENCES items ON DELETE CASCADE,
    source TEXT NOT NULL,
    input TEXT NOT NULL,
    language TEXT NOT NULL,
    version INTEGER NOT NULL,
    PRIMARY KEY (pupil, item)
);

-- The hidden tests that a pupil has been shown, by the hashes of their inputs.
CREATE TABLE shown_tests (pupil INTEGER REFERENCES pupils, problem INTEGER REFERENCES problems, hash INTEGER, PRIMARY KEY (pupil, problem, hash));

-- When each pupil's time is up, and when everyone's is.
CREATE VIEW deadlines AS
SELECT a.id AS assignment, p.id AS pupil, coalesce(e.closes, a.closes) AS closes
FROM assignments a JOIN pupils p LEFT JOIN extensions e ON e.assignment = a.id AND e.pupil = p.id;
CREATE VIEW ends AS
SELECT id AS assignment, max(closes, coalesce((SELECT max(closes) FROM extensions WHERE assignment = id), 0)) AS time FROM assignments;

PRAGMA user_version = 2;
