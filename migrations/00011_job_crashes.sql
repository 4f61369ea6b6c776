-- +goose Up

-- How often the job's lease has run out, as it does when the job ends the process.
ALTER TABLE jobs ADD COLUMN crashes BIGINT NOT NULL DEFAULT 0;
