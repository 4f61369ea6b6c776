-- +goose Up

-- The shade that each working link leads to.
CREATE TABLE shades (
    link    BIGINT PRIMARY KEY,
    -- The chat that hears of its fights.
    chat_id BIGINT NOT NULL,
    record  BYTEA NOT NULL
);

-- A content table, laid out as those of 00002.
CREATE TABLE shade_words (
    word_key   TEXT,
    habit      TEXT,
    name_ru    TEXT,
    name_en    TEXT,
    gender     TEXT,
    line_ru    TEXT,
    line_en    TEXT,
    quirk      TEXT,
    sort_order BIGINT
);
