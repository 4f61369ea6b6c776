-- +goose Up

-- A chat's chronicle and latest newspaper. Its chat's lock covers it, and most
-- messages never read it.
CREATE TABLE chronicles (
    chat_id BIGINT NOT NULL PRIMARY KEY,
    record  BYTEA NOT NULL
);

-- Content tables, laid out as those of 00002.

CREATE TABLE buildings (
    building_key   TEXT,
    name_ru        TEXT,
    name_en        TEXT,
    description_ru TEXT,
    description_en TEXT,
    perk           TEXT,
    service        TEXT,
    service_value  TEXT,
    levels_ru      TEXT,
    levels_en      TEXT,
    sort_order     BIGINT
);

CREATE TABLE road_events (
    event_key     TEXT,
    text_ru       TEXT,
    text_en       TEXT,
    a_ru          TEXT,
    a_en          TEXT,
    a_luck        DOUBLE PRECISION,
    a_good_ru     TEXT,
    a_good_en     TEXT,
    a_good_reward TEXT,
    a_bad_ru      TEXT,
    a_bad_en      TEXT,
    a_bad_reward  TEXT,
    b_ru          TEXT,
    b_en          TEXT,
    b_luck        DOUBLE PRECISION,
    b_good_ru     TEXT,
    b_good_en     TEXT,
    b_good_reward TEXT,
    b_bad_ru      TEXT,
    b_bad_en      TEXT,
    b_bad_reward  TEXT,
    sort_order    BIGINT
);

CREATE TABLE awards (
    award_key  TEXT,
    name_ru    TEXT,
    name_en    TEXT,
    what_ru    TEXT,
    what_en    TEXT,
    measure    TEXT,
    least      BIGINT,
    sort_order BIGINT
);

CREATE TABLE seasons (
    season_key TEXT,
    name_ru    TEXT,
    name_en    TEXT,
    intro_ru   TEXT,
    intro_en   TEXT,
    perk       TEXT,
    sort_order BIGINT
);

CREATE TABLE company_words (
    word_key   TEXT,
    part       TEXT,
    word_ru    TEXT,
    word_en    TEXT,
    sort_order BIGINT
);
