-- +goose Up
-- No rule reads these settings.
DELETE FROM runtime_config WHERE key IN ('upgradeAfterDays', 'upgradeGainPercent');
