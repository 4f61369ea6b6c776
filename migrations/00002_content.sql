-- +goose Up

-- The seven tables that operators edit. They refuse no value: the content check
-- does. sort_order keeps a file's order; a row without one comes last.

CREATE TABLE item_bases (
    base_key        TEXT,
    name_ru         TEXT,
    slot_type       TEXT,
    weapon_type     TEXT,
    attack_type     TEXT,
    tier            BIGINT,
    base_level      BIGINT,
    damage_min      BIGINT,
    damage_max      BIGINT,
    attack_speed    DOUBLE PRECISION,
    base_stat       TEXT,
    base_stat_value DOUBLE PRECISION,
    base_value      BIGINT,
    gender          TEXT,
    name_en         TEXT,
    base_crit       DOUBLE PRECISION,
    agility_bonus   DOUBLE PRECISION,
    sort_order      BIGINT
);

CREATE TABLE affixes (
    affix_key       TEXT,
    name_ru         TEXT,
    kind            TEXT,
    stat            TEXT,
    tier            BIGINT,
    value_min       BIGINT,
    value_max       BIGINT,
    level_delta_min BIGINT,
    level_delta_max BIGINT,
    min_level       BIGINT,
    applies_to      TEXT,
    weight          DOUBLE PRECISION,
    name_f          TEXT,
    name_n          TEXT,
    name_pl         TEXT,
    noun            BIGINT,
    name_en         TEXT,
    sort_order      BIGINT
);

CREATE TABLE enemies (
    id                BIGINT,
    type              TEXT,
    archetype         TEXT,
    monster_type      TEXT,
    name_ru           TEXT,
    name_en           TEXT,
    min_level         BIGINT,
    max_level         BIGINT,
    max_hp            DOUBLE PRECISION,
    attack            DOUBLE PRECISION,
    hp_per_level      DOUBLE PRECISION,
    attack_per_level  DOUBLE PRECISION,
    hp_scale          DOUBLE PRECISION DEFAULT 1,
    attack_scale      DOUBLE PRECISION DEFAULT 1,
    special_abilities TEXT,
    weakness          TEXT,
    stats             TEXT,
    stats_per_level   TEXT,
    traits            TEXT,
    greeting_ru       TEXT,
    greeting_en       TEXT,
    taunt_ru          TEXT,
    taunt_en          TEXT,
    last_words_ru     TEXT,
    last_words_en     TEXT,
    sort_order        BIGINT
);

-- Here and in statuses, value_list is the file's Values, parted by semicolons.
CREATE TABLE skills (
    id             TEXT,
    type           TEXT,
    name           TEXT,
    name_en        TEXT,
    description    TEXT,
    description_en TEXT,
    level          BIGINT,
    style          TEXT,
    value_list     TEXT,
    sort_order     BIGINT
);

CREATE TABLE statuses (
    id         TEXT,
    name       TEXT,
    name_en    TEXT,
    value_list TEXT,
    sort_order BIGINT
);

CREATE TABLE acts (
    act        BIGINT,
    name_ru    TEXT,
    name_en    TEXT,
    min_level  BIGINT,
    max_level  BIGINT,
    boss       TEXT,
    places_ru  TEXT,
    places_en  TEXT,
    intro_ru   TEXT,
    intro_en   TEXT,
    sort_order BIGINT
);

CREATE TABLE runtime_config (
    key        TEXT,
    value      TEXT,
    note       TEXT,
    sort_order BIGINT
);

-- Published versions never change. Parent is the one that an undo goes back to.
CREATE TABLE content_versions (
    id     BIGINT NOT NULL PRIMARY KEY,
    parent BIGINT NOT NULL,
    digest TEXT NOT NULL,
    tables TEXT NOT NULL
);

-- One row: the version in play. Whoever writes content locks it first.
CREATE TABLE content_current (
    id      BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL
);

-- The rows that were last shipped, and those last imported into each table.
CREATE TABLE content_snapshots (
    name   TEXT NOT NULL PRIMARY KEY,
    folder TEXT NOT NULL,
    digest TEXT NOT NULL,
    tables TEXT NOT NULL
);
