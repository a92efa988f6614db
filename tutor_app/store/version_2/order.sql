-- Where a row stands in the order of the log, if that is not its time: a clock may be wrong.
ALTER TABLE answers ADD COLUMN place REAL;
ALTER TABLE assignments ADD COLUMN place REAL;
