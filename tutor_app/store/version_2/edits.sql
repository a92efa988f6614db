-- Whether an import made this version. If not, it is an edit made in the app.
ALTER TABLE problem_versions ADD COLUMN from_file INTEGER NOT NULL DEFAULT 0;
UPDATE problem_versions SET from_file = 1 WHERE EXISTS (
    SELECT 1 FROM imported_problems AS said WHERE said.problem = problem_versions.problem
    AND (version = 1 OR said.content = problem_versions.content)
);

-- What a file said in a conflict that the app's edit won.
CREATE TABLE overruled_problems (
    problem INTEGER NOT NULL REFERENCES problems,
    content TEXT NOT NULL
);

-- The latest files that a bank was exported to or imported from.
CREATE TABLE bank_files (
    bank INTEGER NOT NULL REFERENCES banks,
    path BLOB NOT NULL, -- a digest, since a path may hold someone's name
    versions TEXT, -- of an export: pairs of a problem and its version
    UNIQUE (bank, path)
);

-- By skill: the earlier skills that a file gave it, and each list that any file has held.
CREATE TABLE written_orders (
    bank INTEGER PRIMARY KEY REFERENCES banks,
    taken TEXT NOT NULL,
    seen TEXT NOT NULL
);

-- The description that a file gave. Any other was written in the app.
ALTER TABLE banks ADD COLUMN file_description TEXT NOT NULL DEFAULT '';
UPDATE banks SET file_description = description
WHERE number IN (SELECT bank FROM problems JOIN imported_problems ON problem = number);
