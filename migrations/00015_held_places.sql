-- +goose Up

-- Places count up within a queue, so its length is the distance between its ends.
ALTER TABLE held_updates ADD COLUMN place BIGINT NOT NULL DEFAULT 0;
ALTER TABLE held_updates ADD COLUMN held_at BIGINT NOT NULL DEFAULT 0;
-- In a queue's lowest place: the last alarm that the operators were given about it.
ALTER TABLE held_updates ADD COLUMN told BIGINT NOT NULL DEFAULT 0;

UPDATE held_updates SET place = r.place, held_at = sent_at
FROM (SELECT update_id, ROW_NUMBER() OVER (PARTITION BY chat_id, waits_for ORDER BY sent_at, update_id) AS place
      FROM held_updates) AS r
WHERE held_updates.update_id = r.update_id;

CREATE INDEX held_updates_by_place ON held_updates (chat_id, waits_for, place);
