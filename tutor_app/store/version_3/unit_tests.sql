-- In a unit's test, how many questions follow this one. Its score is read from the log.
ALTER TABLE answers ADD COLUMN left_in_test INTEGER;
ALTER TABLE open_problems ADD COLUMN left_in_test INTEGER;
