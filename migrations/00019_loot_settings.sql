-- +goose Up
-- No timer gives a chest or a unique any more, and sharpening has no last step.
DELETE FROM runtime_config WHERE key IN ('uniqueSureSeconds', 'strayChestSeconds', 'strayChestHits', 'sharpenSteps');
