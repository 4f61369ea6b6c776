package game

import "slovoboy/game/perk"

// Season is a row of seasons: some weeks in which all chats play by one more rule.
type Season struct {
	Key         string
	Name, Intro Text
	Perk        perk.ID
}

// SeasonStamp is the season that a chat is in. Number counts seasons from the week
// of 1 January 1970, and Key is empty until the chat has joined one.
type SeasonStamp struct {
	Number int64
	Key    string
}

// Season returns the row with that key, or nil.
func (c *Catalogue) Season(key string) *Season {
	key = c.Past.keyNow(SeasonTable, key)
	return rowWith(c.Seasons, func(s *Season) bool { return s.Key == key })
}

// SeasonWeeksLeft returns how many weeks the chat's season has left, this one included.
func (sc *Scene) SeasonWeeksLeft() int {
	weeks := sc.Catalogue.Settings.SeasonWeeks
	return int(weeks - sc.Chat.Day.Week%weeks)
}

// followSeasons moves the chat into the calendar's season. The one that it leaves
// hangs a banner in the camp.
func (sc *Scene) followSeasons() {
	c, chat := sc.Catalogue, sc.Chat
	if chat.Days < c.Settings.SeasonsFromDay || len(c.Seasons) == 0 {
		return
	}
	number := chat.Day.Week / c.Settings.SeasonWeeks
	if chat.Season.Key != "" && chat.Season.Number == number {
		return
	}
	if chat.Season.Key != "" {
		chat.Camp.HangBanner(chat.Season.Key)
	}
	chat.Season = SeasonStamp{number, c.Seasons[number%int64(len(c.Seasons))].Key}
	sc.announce(News{Kind: SeasonNews, Key: chat.Season.Key})
}
