-- +goose Up

-- The date, in Unix seconds, on which the person left the group, or 0 if they
-- are not known to have left.
ALTER TABLE heroes ADD COLUMN left_at BIGINT NOT NULL DEFAULT 0;
