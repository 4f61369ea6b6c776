-- +goose Up

-- 1 while the chat's list of bans names this person, so that rankings can leave them out.
ALTER TABLE heroes ADD COLUMN banned BIGINT NOT NULL DEFAULT 0;

-- Until this version a ban was written to left_at. Only the chat's record and the
-- database's secret tell the two apart, so the bot does that, in a job for each chat.
INSERT INTO jobs (key, kind, slow, chat_id, about, due_at, payload)
SELECT DISTINCT 'separate_bans:' || chat_id, 'separate_bans', 1, chat_id, 0, 0, '{}' FROM heroes WHERE left_at <> 0;
