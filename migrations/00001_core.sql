-- +goose Up

-- When two processes race to migrate one SQLite file, this rolls the loser back.
CREATE UNIQUE INDEX goose_db_version_once ON goose_db_version (version_id);

CREATE TABLE secrets (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE chats (
    chat_id BIGINT NOT NULL PRIMARY KEY,
    record  BYTEA NOT NULL
);

CREATE TABLE heroes (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name    TEXT NOT NULL,
    level   BIGINT NOT NULL,
    xp      BIGINT NOT NULL,
    week    BIGINT NOT NULL,
    week_xp BIGINT NOT NULL,
    record  BYTEA NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);
CREATE INDEX heroes_by_user ON heroes (user_id);

-- An inventory is ten times the rest of its hero, and few messages open it.
CREATE TABLE inventories (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    record  BYTEA NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);

CREATE TABLE fights (
    chat_id  BIGINT NOT NULL,
    number   BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    record   BYTEA NOT NULL,
    PRIMARY KEY (chat_id, number, ended_at)
);
CREATE INDEX fights_by_end ON fights (ended_at);

CREATE TABLE reports (
    made_at BIGINT NOT NULL PRIMARY KEY,
    record  BYTEA NOT NULL
);

CREATE TABLE seen_updates (
    update_id BIGINT NOT NULL PRIMARY KEY,
    seen_at   BIGINT NOT NULL
);
CREATE INDEX seen_updates_by_time ON seen_updates (seen_at);

-- Letters that wait to be sent. Class is 0 for a reply, 1 for a card, 2 for a report.
CREATE TABLE outbox (
    chat_id  BIGINT NOT NULL,
    slot     TEXT NOT NULL,
    class    BIGINT NOT NULL,
    about    BIGINT NOT NULL,
    topic    BIGINT NOT NULL,
    reply_to BIGINT NOT NULL,
    target   BIGINT NOT NULL,
    anew     BIGINT NOT NULL,
    keep     BIGINT NOT NULL,
    due_at   BIGINT NOT NULL,
    place    BIGINT NOT NULL, -- in the queue; lowest first
    revision BIGINT NOT NULL,
    parked   BIGINT NOT NULL DEFAULT 0,
    releases BIGINT NOT NULL DEFAULT 0, -- so that a late refusal cannot park a released report
    post     TEXT NOT NULL,
    PRIMARY KEY (chat_id, slot)
);
CREATE INDEX outbox_urgent ON outbox (chat_id, place) WHERE parked = 0 AND (class <> 1 OR anew = 1);
CREATE INDEX outbox_card_edits ON outbox (place) WHERE parked = 0 AND class = 1 AND anew = 0;

-- The message that each kept slot was last posted as, and a digest of what it shows.
CREATE TABLE slots (
    chat_id    BIGINT NOT NULL,
    slot       TEXT NOT NULL,
    class      BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    digest     BIGINT NOT NULL,
    used_at    BIGINT NOT NULL,
    PRIMARY KEY (chat_id, slot)
);

-- Chats in which Telegram has asked for a pause.
CREATE TABLE silences (
    chat_id BIGINT NOT NULL PRIMARY KEY,
    ends_at BIGINT NOT NULL
);

CREATE TABLE jobs (
    key          TEXT NOT NULL PRIMARY KEY,
    kind         TEXT NOT NULL,
    slow         BIGINT NOT NULL,
    chat_id      BIGINT NOT NULL,
    about        BIGINT NOT NULL,
    due_at       BIGINT NOT NULL,
    revision     BIGINT NOT NULL DEFAULT 1,
    attempts     BIGINT NOT NULL DEFAULT 0,
    lease        TEXT NOT NULL DEFAULT '',
    leased_until BIGINT NOT NULL DEFAULT 0,
    payload      TEXT NOT NULL
);
CREATE INDEX jobs_by_due ON jobs (slow, due_at);

CREATE TABLE crons (
    name   TEXT NOT NULL PRIMARY KEY,
    spec   TEXT NOT NULL,
    due_at BIGINT NOT NULL
);

CREATE TABLE leases (
    name    TEXT NOT NULL PRIMARY KEY,
    owner   TEXT NOT NULL,
    ends_at BIGINT NOT NULL
);
