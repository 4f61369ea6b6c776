-- +goose Up

-- A content table, laid out as those of 00002.
CREATE TABLE lines (
    line_key   TEXT,
    moment     TEXT,
    subject    TEXT,
    text_ru    TEXT,
    text_en    TEXT,
    pack       TEXT,
    sort_order BIGINT
);

-- There is no digest, and its hour is the newspaper's.
DELETE FROM runtime_config WHERE key = 'digestLeastHits';
UPDATE runtime_config SET key = 'newspaperHour', note = 'No newspaper is posted before this hour' WHERE key = 'digestHour';
