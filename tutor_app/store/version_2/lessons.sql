CREATE TABLE lessons (
    bank INTEGER NOT NULL REFERENCES banks,
    skill TEXT NOT NULL,
    text TEXT NOT NULL, -- Markdown; empty once it has been removed
    from_file INTEGER NOT NULL, -- if not, it was written in the app
    seen TEXT NOT NULL, -- a digest of each text that a file has held for it
    PRIMARY KEY (bank, skill)
);
