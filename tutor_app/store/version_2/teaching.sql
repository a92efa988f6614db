ALTER TABLE study_rules ADD COLUMN second_tries INTEGER NOT NULL DEFAULT 1;

-- The help that is to be offered with the problem.
ALTER TABLE open_problems ADD COLUMN lesson TEXT NOT NULL DEFAULT '';
ALTER TABLE open_problems ADD COLUMN guided INTEGER NOT NULL DEFAULT 0;
