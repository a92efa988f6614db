-- What a placement test found, as in `domain.study.placement`. It is written with the test's last
-- answer, and holds from there on in the log.
CREATE TABLE placement_results (
    answer INTEGER PRIMARY KEY REFERENCES answers ON DELETE CASCADE,
    result TEXT NOT NULL
);

DELETE FROM models WHERE name GLOB 'irt/*';
