-- +goose Up

-- An upgrade waits for running processes, but it cannot see one of the first two
-- releases that is frozen, or has not reached Telegram yet. Under these names such a
-- process can neither take the lease nor commit a batch, so it confirms no update.
ALTER TABLE leases RENAME COLUMN owner TO holder;
ALTER TABLE seen_updates RENAME COLUMN seen_at TO played_at;
