-- Their numbers are never reused: a session or a cache may outlive its bank.
CREATE TABLE deleted_banks (number INTEGER PRIMARY KEY);

DROP TRIGGER answers_refuse_delete;
CREATE TRIGGER answers_refuse_delete BEFORE DELETE ON answers
WHEN EXISTS (SELECT 1 FROM learners WHERE number = OLD.learner)
    AND NOT EXISTS (SELECT 1 FROM tombstones WHERE uuid = OLD.author)
    AND NOT EXISTS (SELECT 1 FROM deleted_banks WHERE number = OLD.bank)
BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END;
