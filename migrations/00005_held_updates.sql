-- +goose Up

-- Updates that were confirmed to Telegram but cannot be played yet. A queue is the
-- rows of one chat_id and waits_for, which is the person whose hero cannot be read,
-- or 0 if the whole chat waits. The payload holds no text of a message.
CREATE TABLE held_updates (
    update_id BIGINT NOT NULL PRIMARY KEY,
    chat_id   BIGINT NOT NULL,
    waits_for BIGINT NOT NULL,
    sent_at   BIGINT NOT NULL,
    people    TEXT NOT NULL, -- the ids of those whom the payload names, each between two spaces
    payload   TEXT NOT NULL
);
CREATE INDEX held_updates_in_order ON held_updates (chat_id, waits_for, sent_at, update_id);

-- How long the job was meant to wait, in milliseconds. A wait that begins in the
-- future was written by a fast clock. No job of an earlier release waits over a day.
ALTER TABLE jobs ADD COLUMN delay BIGINT NOT NULL DEFAULT 0;
UPDATE jobs SET delay = CASE WHEN kind = 'duel' THEN 86400000 ELSE 600000 END;
