package bot

import "context"

// PlayQueues is one round of PlayHeld.
func (b *Bot) PlayQueues(ctx context.Context) error { return b.playQueues(ctx) }
