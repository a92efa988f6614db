ALTER TABLE assignments ADD COLUMN starts TEXT; -- an ISO date
ALTER TABLE assignments ADD COLUMN pinned REAL; -- when it was made "do this now"
ALTER TABLE assignments ADD COLUMN closed REAL;
ALTER TABLE assignments ADD COLUMN listed INTEGER; -- 1 if it is for those in `audiences` alone
ALTER TABLE assignments ADD COLUMN questions INTEGER NOT NULL DEFAULT 0; -- 0 unless it is a test
ALTER TABLE assignments ADD COLUMN minutes REAL; -- a test's time limit
ALTER TABLE assignments ADD COLUMN released REAL; -- a test's marks and keys

-- Each row has a class or a learner.
CREATE TABLE audiences (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    class INTEGER REFERENCES classes ON DELETE CASCADE,
    learner INTEGER REFERENCES learners ON DELETE CASCADE,
    UNIQUE (assignment, class),
    UNIQUE (assignment, learner)
);

CREATE TABLE test_questions (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    position INTEGER NOT NULL, -- from 0
    problem INTEGER NOT NULL REFERENCES problems,
    version INTEGER NOT NULL, -- as it was set, so that everyone has the same
    card INTEGER NOT NULL,
    PRIMARY KEY (assignment, position)
);

-- One learner at one test. It has been handed in once it is in `finishes`.
CREATE TABLE sittings (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    began REAL NOT NULL,
    position INTEGER NOT NULL, -- of the question on the screen,
    turned REAL NOT NULL, -- and since when
    PRIMARY KEY (learner, assignment)
);
CREATE INDEX sittings_of_assignment ON sittings (assignment);

-- What is written on a learner's paper. It is marked, and enters the log, when that is handed in.
CREATE TABLE test_answers (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    position INTEGER NOT NULL,
    response TEXT, -- NULL if it was only looked at, or was marked on paper
    language TEXT NOT NULL,
    time REAL NOT NULL,
    seconds REAL NOT NULL,
    answer INTEGER REFERENCES answers ON DELETE CASCADE,
    PRIMARY KEY (learner, assignment, position)
);
CREATE INDEX test_answers_of_assignment ON test_answers (assignment);
CREATE INDEX test_answers_in_log ON test_answers (answer);
