ALTER TABLE classes ADD COLUMN former_name TEXT; -- only while it is archived

-- Classes that were handed over, and taken for one that was here.
CREATE TABLE former_classes (
    uuid BLOB PRIMARY KEY,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE
);

-- Work that is closed for one learner, though it may go on for others.
CREATE TABLE closings (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    time REAL NOT NULL,
    archived INTEGER REFERENCES classes ON DELETE CASCADE, -- it lasts until this is brought back
    PRIMARY KEY (learner, assignment)
);
CREATE INDEX closings_of_assignment ON closings (assignment);
