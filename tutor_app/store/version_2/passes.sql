-- Why a pass was ended from elsewhere, so that its browser can be told.
ALTER TABLE passes ADD COLUMN ended TEXT;
