-- +goose Up

-- Content tables, laid out as those of 00002.

CREATE TABLE monster_types (
    monster_type TEXT,
    name_ru      TEXT,
    name_en      TEXT,
    against_ru   TEXT,
    against_en   TEXT,
    icon         TEXT,
    sort_order   BIGINT
);

CREATE TABLE packs (
    pack_key      TEXT,
    name_ru       TEXT,
    name_en       TEXT,
    enabled       BIGINT,
    first_day     TEXT,
    last_day      TEXT,
    yearly        BIGINT,
    visit_percent DOUBLE PRECISION,
    bosses        TEXT,
    sort_order    BIGINT
);

-- The key of the pack that a row belongs to. A row with none is always in play.
ALTER TABLE item_bases ADD COLUMN pack TEXT;
ALTER TABLE affixes ADD COLUMN pack TEXT;
ALTER TABLE enemies ADD COLUMN pack TEXT;
ALTER TABLE perks ADD COLUMN pack TEXT;
ALTER TABLE quirks ADD COLUMN pack TEXT;
ALTER TABLE uniques ADD COLUMN pack TEXT;

ALTER TABLE enemies ADD COLUMN defence DOUBLE PRECISION;
