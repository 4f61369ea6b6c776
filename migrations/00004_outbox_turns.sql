-- +goose Up

-- Who waits for the entry, or 0. The people of one group take turns.
ALTER TABLE outbox ADD COLUMN asker BIGINT NOT NULL DEFAULT 0;
-- 1 for a post that nobody asked for. If the chat refuses it, parked becomes 2
-- until there is another place or time to try.
ALTER TABLE outbox ADD COLUMN unprompted BIGINT NOT NULL DEFAULT 0;
UPDATE outbox SET unprompted = 1 WHERE slot IN ('greeting', 'privacy', 'digest');
UPDATE outbox SET asker = about WHERE class = 0 AND about > 0 AND unprompted = 0;
CREATE INDEX outbox_askers ON outbox (chat_id, asker, place) WHERE parked = 0 AND (class <> 1 OR anew = 1);

-- For a card with news, its place among such cards; otherwise 0. The revision
-- that brought the latest news tells whether a finished edit has shown it.
ALTER TABLE outbox ADD COLUMN news BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN news_revision BIGINT NOT NULL DEFAULT 0;
CREATE INDEX outbox_card_news ON outbox (news) WHERE parked = 0 AND class = 1 AND anew = 0 AND news > 0;

-- These let the sender find waiting chats without reading every row.
CREATE INDEX outbox_latest ON outbox (due_at, place) WHERE parked = 0 AND (class <> 1 OR anew = 1);
DROP INDEX outbox_urgent;
CREATE INDEX outbox_urgent ON outbox (chat_id, due_at) WHERE parked = 0 AND (class <> 1 OR anew = 1);

-- The length of each wait, in milliseconds. A wait that begins in the future was
-- written by a fast clock. The defaults are for rows that did not record it.
ALTER TABLE outbox ADD COLUMN delay BIGINT NOT NULL DEFAULT 20000;
CREATE INDEX outbox_by_start ON outbox ((due_at - delay));
ALTER TABLE silences ADD COLUMN pause BIGINT NOT NULL DEFAULT 60000;
CREATE INDEX silences_by_start ON silences ((ends_at - pause));
