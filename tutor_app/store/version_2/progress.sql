-- That a learner finished a piece of work. No later model, regrade or failed check undoes it.
CREATE TABLE finishes (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    time REAL NOT NULL,
    PRIMARY KEY (learner, assignment)
);
CREATE INDEX finishes_of_assignment ON finishes (assignment);

-- By skill: the answer on which they were last congratulated, and its time.
ALTER TABLE announcements ADD COLUMN praised TEXT NOT NULL DEFAULT '{}';

-- Format 1 kept no finishes, so opening works them out.
INSERT INTO settings SELECT 'finishes to work out', 'yes' FROM assignments LIMIT 1;
