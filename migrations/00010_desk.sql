-- +goose Up

-- Telegram's id for each picture that has been uploaded, by a hash of the drawing.
CREATE TABLE pictures (
    digest  TEXT NOT NULL PRIMARY KEY,
    file_id TEXT NOT NULL
);

-- The operator's latest /announce. It has one row at most.
CREATE TABLE announcements (
    id      BIGINT NOT NULL PRIMARY KEY,
    line    TEXT NOT NULL,
    made_at BIGINT NOT NULL
);

-- Content that an operator has sent to the bot, while it waits for its button.
CREATE TABLE uploads (
    id      BIGINT NOT NULL PRIMARY KEY,
    made_at BIGINT NOT NULL,
    base    TEXT NOT NULL,
    tables  TEXT NOT NULL
);

-- What one transaction added to the audience's counts. Transactions only append, so
-- no two wait for each other, and a job folds these rows into audience_days.
CREATE TABLE audience_tallies (
    id     BIGINT NOT NULL PRIMARY KEY,
    record BYTEA NOT NULL
);

CREATE TABLE audience_days (
    day    BIGINT NOT NULL PRIMARY KEY,
    record BYTEA NOT NULL
);

-- Unix milliseconds, or 0 for a version from the first release.
ALTER TABLE content_versions ADD COLUMN made_at BIGINT NOT NULL DEFAULT 0;
