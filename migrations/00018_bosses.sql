-- +goose Up

-- A content table, laid out as those of 00002.
CREATE TABLE bosses (
    boss       TEXT,
    weekly     BIGINT,
    quirks     TEXT,
    sort_order BIGINT
);

-- No rule reads these settings.
DELETE FROM runtime_config
WHERE key IN ('bossDrain', 'bossRout', 'bossRoutPercent', 'bossRestVictories', 'bossEverySeconds', 'bossQuirks', 'eliteQuirks');
