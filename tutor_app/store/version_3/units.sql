-- The unit that a problem's author gave it, from its current version, and the one its wording suggests.
ALTER TABLE problems ADD COLUMN given_unit TEXT NOT NULL DEFAULT '';
ALTER TABLE problems ADD COLUMN worded_unit TEXT NOT NULL DEFAULT '';
