package storage

import "context"

// PlaceOfAllTime returns a saved hero's place in [Tx.TopOfAllTime], counting
// from 1, or zero if that ranking leaves them out.
func (tx *Tx) PlaceOfAllTime(ctx context.Context, h *Hero) (int, error) {
	if h.XP == 0 || !h.Listed() {
		return 0, nil
	}
	return tx.placeAfter(ctx, `(xp > $3 OR xp = $3 AND user_id < $2)`, h.Chat, h.User, h.XP)
}

// PlaceOfWeek is [Tx.PlaceOfAllTime] for [Tx.TopOfWeek].
func (tx *Tx) PlaceOfWeek(ctx context.Context, h *Hero, week int64) (int, error) {
	if h.Week != week || h.WeekXP == 0 || !h.Listed() {
		return 0, nil
	}
	return tx.placeAfter(ctx, `week = $4 AND (week_xp > $3 OR week_xp = $3 AND user_id < $2)`, h.Chat, h.User, h.WeekXP, week)
}

// placeAfter returns the place that follows the heroes of chat $1 who meet the condition.
func (tx *Tx) placeAfter(ctx context.Context, ahead string, args ...any) (place int, err error) {
	err = tx.queryRow(ctx, `SELECT COUNT(*) + 1 FROM heroes WHERE chat_id = $1 AND `+listed+` AND `+ahead, args...).Scan(&place)
	return place, failed("find a hero's place", err)
}
