-- What the log cannot say of a learner's card: that it is suspended, or was learned elsewhere.
CREATE TABLE card_states (
    learner INTEGER REFERENCES learners ON DELETE CASCADE, -- NULL until the file has its first
    bank INTEGER NOT NULL REFERENCES banks,
    problem INTEGER NOT NULL REFERENCES problems,
    card INTEGER NOT NULL,
    suspended INTEGER NOT NULL,
    change INTEGER NOT NULL, -- rises with each change to the learner's cards in the bank
    -- As the last import had it:
    suspended_there INTEGER NOT NULL DEFAULT 0,
    reviewed REAL,
    due REAL NOT NULL DEFAULT 0,
    learned INTEGER NOT NULL DEFAULT 0,
    stability REAL NOT NULL DEFAULT 0,
    difficulty REAL NOT NULL DEFAULT 0,
    UNIQUE (learner, problem, card)
);
CREATE INDEX card_states_of_learner ON card_states (learner, bank, change);
