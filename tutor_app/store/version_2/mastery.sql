-- From the current version, as in `domain.study.profile`. The migration fills them in.
ALTER TABLE problems ADD COLUMN digest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE problems ADD COLUMN misconceptions TEXT NOT NULL DEFAULT '[]';
ALTER TABLE problems ADD COLUMN features TEXT NOT NULL DEFAULT '[]';

-- A key or hints that a learner saw other than by answering.
CREATE TABLE sightings (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    bank INTEGER NOT NULL REFERENCES banks,
    place REAL NOT NULL, -- in the log, of their last answer
    time REAL NOT NULL,
    problem INTEGER NOT NULL REFERENCES problems,
    variant INTEGER NOT NULL
);
CREATE INDEX sightings_of_learner ON sightings (learner, bank);

-- Format 1 declared mastery without regard to a skill's parts.
UPDATE announcements SET model = 'before parts';
