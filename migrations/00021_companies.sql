-- +goose Up

-- All that the league shows of a group to the others. No column tells which chat it is.
CREATE TABLE companies (
    company_id BIGINT PRIMARY KEY,
    -- The latest week in which it played, or 0 once it may be chosen no more.
    week       BIGINT NOT NULL,
    -- What it is matched by, in tenths of a step.
    form       BIGINT NOT NULL,
    record     BYTEA NOT NULL
);

CREATE INDEX companies_by_form ON companies (week, form, company_id);
