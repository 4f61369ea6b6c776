-- +goose Up

-- Tunings that wait for an operator to press their button.
CREATE TABLE proposals (
    id     BIGINT NOT NULL PRIMARY KEY,
    record BYTEA NOT NULL
);
