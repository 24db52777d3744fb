-- The store, version 2. docs/results.md says what each table is for.

PRAGMA page_size = 32768;  -- every decision reads all of parts, which takes twice as long in small pages

CREATE TABLE people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    listed INTEGER NOT NULL,
    ever_listed INTEGER NOT NULL,
    details TEXT NOT NULL
);
CREATE TABLE rosters (name TEXT NOT NULL, data BLOB NOT NULL);
CREATE TABLE units (id TEXT PRIMARY KEY, exercises TEXT NOT NULL, latest INTEGER NOT NULL);

CREATE TABLE files (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE works (hash TEXT PRIMARY KEY, manifest TEXT NOT NULL);
CREATE TABLE attempts (
    student TEXT NOT NULL REFERENCES people,
    unit TEXT NOT NULL,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    sender TEXT NOT NULL,
    key TEXT NOT NULL,
    work TEXT NOT NULL,
    time TEXT,
    unread INTEGER NOT NULL,
    kept INTEGER NOT NULL,
    flagged_late INTEGER NOT NULL,
    lms_penalises INTEGER NOT NULL,
    language TEXT NOT NULL,
    account TEXT NOT NULL,
    return_to TEXT NOT NULL,
    exercises TEXT NOT NULL,
    members TEXT NOT NULL,
    notes TEXT NOT NULL,
    answers TEXT NOT NULL,
    PRIMARY KEY (student, unit, position)
);
CREATE INDEX attempts_by_key ON attempts (key);
CREATE TABLE doubts (
    student TEXT NOT NULL REFERENCES people,
    unit TEXT NOT NULL,
    cause TEXT NOT NULL,
    strays TEXT NOT NULL,
    PRIMARY KEY (student, unit)
);

CREATE TABLE markings (
    key TEXT PRIMARY KEY,
    work TEXT NOT NULL,
    digest TEXT NOT NULL,
    engine TEXT NOT NULL,
    language TEXT NOT NULL,
    confined INTEGER NOT NULL
);
CREATE TABLE verdicts (
    key TEXT NOT NULL REFERENCES markings ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    status TEXT NOT NULL,
    score REAL,
    code TEXT NOT NULL,    -- in files
    checks TEXT NOT NULL,  -- in files
    verdict TEXT NOT NULL,
    finding TEXT,
    PRIMARY KEY (key, exercise)
);
CREATE INDEX verdicts_not_passed ON verdicts (status, exercise, key) WHERE status != 'passed';

CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    time TEXT NOT NULL,
    who TEXT NOT NULL,
    source TEXT NOT NULL,
    sheet TEXT NOT NULL,
    kind TEXT NOT NULL,
    student TEXT NOT NULL,
    unit TEXT NOT NULL,
    item TEXT NOT NULL,
    topic TEXT NOT NULL,
    value TEXT,
    reason TEXT NOT NULL,
    judged TEXT NOT NULL
);
CREATE INDEX log_by_student ON log (student);
CREATE INDEX log_by_kind ON log (kind, item);
CREATE INDEX log_by_batch ON log (batch);
CREATE TRIGGER log_is_never_changed BEFORE UPDATE ON log
    BEGIN SELECT RAISE(ABORT, 'the log is only added to'); END;
CREATE TRIGGER log_is_never_cut BEFORE DELETE ON log
    BEGIN SELECT RAISE(ABORT, 'the log is only added to'); END;

CREATE TABLE touched (revision INTEGER PRIMARY KEY AUTOINCREMENT, student TEXT NOT NULL UNIQUE);
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE published (student TEXT PRIMARY KEY, scores TEXT NOT NULL);
CREATE TABLE parts (
    student TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    summary BLOB NOT NULL,
    csv BLOB NOT NULL,
    outcomes BLOB NOT NULL,
    json BLOB NOT NULL
);
-- The short parts are read from here, since a row with its JSON fills pages of its own.
CREATE INDEX short_parts ON parts (student, stamp, csv, summary);

PRAGMA user_version = 2;
