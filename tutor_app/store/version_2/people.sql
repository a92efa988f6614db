-- Tokens of the names that a learner had before a rename or a merge, for files that still use them.
CREATE TABLE former_names (
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    token BLOB NOT NULL,
    PRIMARY KEY (learner, token)
);

-- The time as an imported log wrote it, in no zone, by which the answer is known again.
ALTER TABLE answers ADD COLUMN stated_time REAL;
