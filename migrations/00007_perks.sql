-- +goose Up

-- Content tables, laid out as those of 00002. The next start fills them with the
-- shipped rows.

CREATE TABLE perks (
    perk_key       TEXT,
    name_ru        TEXT,
    name_en        TEXT,
    description_ru TEXT,
    description_en TEXT,
    effect         TEXT,
    condition      TEXT,
    value          TEXT,
    status         TEXT,
    status_turns   BIGINT,
    everyone       BIGINT,
    sort_order     BIGINT
);

CREATE TABLE callings (
    calling        TEXT,
    name_ru        TEXT,
    name_en        TEXT,
    description_ru TEXT,
    description_en TEXT,
    perk           TEXT,
    talents_10     TEXT,
    talents_25     TEXT,
    talents_40     TEXT,
    sort_order     BIGINT
);

CREATE TABLE quirks (
    quirk_key      TEXT,
    name_ru        TEXT,
    name_en        TEXT,
    description_ru TEXT,
    description_en TEXT,
    rank           TEXT,
    perks          TEXT,
    weight         DOUBLE PRECISION,
    sort_order     BIGINT
);

CREATE TABLE uniques (
    unique_key  TEXT,
    name_ru     TEXT,
    gender      TEXT,
    name_en     TEXT,
    slot_type   TEXT,
    attack_type TEXT,
    perk        TEXT,
    min_level   BIGINT,
    weight      DOUBLE PRECISION,
    lore_ru     TEXT,
    lore_en     TEXT,
    sort_order  BIGINT
);
