-- +goose Up

-- A content table, laid out as those of 00002. A row is a whole language: its texts are
-- CSV lines of a key, a text, and the fingerprint of the original that it was made from.
CREATE TABLE languages (
    code       TEXT,
    texts      TEXT,
    sort_order BIGINT
);
