-- Banks that a course has taken in. Their hand-outs still know them by this uuid.
CREATE TABLE former_banks (
    uuid BLOB PRIMARY KEY,
    bank INTEGER NOT NULL REFERENCES banks
);
