-- +goose Up

-- 1 while the person has chosen, by /sitout, to have no part in this chat's game.
ALTER TABLE heroes ADD COLUMN sits_out BIGINT NOT NULL DEFAULT 0;
