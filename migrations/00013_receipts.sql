-- +goose Up

-- What each export held when its sender last had it imported. Serial rises with each import.
CREATE TABLE content_receipts (
    name   TEXT NOT NULL PRIMARY KEY,
    serial BIGINT NOT NULL,
    sent   TEXT NOT NULL
);

ALTER TABLE uploads ADD COLUMN notes TEXT NOT NULL DEFAULT '';
ALTER TABLE uploads ADD COLUMN receipt_name TEXT NOT NULL DEFAULT '';
ALTER TABLE uploads ADD COLUMN receipt TEXT NOT NULL DEFAULT '';
