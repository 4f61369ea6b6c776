package playground

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"slovoboy/bot/botapi"
)

// The limits on what a visitor sends. The first two are Telegram's.
const (
	maxTextLength  = 4096
	maxDataBytes   = 64
	maxSkipMinutes = 24 * 60
	pressTimeout   = 15 * time.Second
)

var (
	kinds      = []botapi.Kind{botapi.Text, botapi.Link, botapi.Sticker, botapi.Photo, botapi.Audio}
	errBacklog = errors.New("the bot has stopped reading its updates; see its log")
)

type writeRequest struct {
	Kind    botapi.Kind `json:"kind"`
	Text    string      `json:"text"`
	ReplyTo int         `json:"replyTo"`
}

type written struct {
	ID int `json:"id"`
}

func (s *scene) write(_ context.Context, at seat, in writeRequest) (written, error) {
	d := botapi.Draft{Kind: in.Kind, Content: strings.TrimSpace(in.Text)}
	if !slices.Contains(kinds, d.Kind) {
		return written{}, fmt.Errorf("the kind %.20q is none of %v", d.Kind, kinds)
	}
	if n := len(utf16.Encode([]rune(d.Content))); n == 0 || n > maxTextLength {
		return written{}, fmt.Errorf("a message has 1 to %d characters, not %d", maxTextLength, n)
	}
	if s.telegram.Pending() >= maxBacklog {
		return written{}, errBacklog
	}
	if in.ReplyTo != 0 {
		var err error
		if d.ReplyTo, err = at.message(in.ReplyTo); err != nil {
			return written{}, err
		}
	}
	s.audience.heard(at, d.Content, at.group != nil)
	return written{s.say(at.chat, at.person, d).ID}, nil
}

type pressRequest struct {
	Message int    `json:"message"`
	Data    string `json:"data"`
}

type toast struct {
	Text  string `json:"text"`
	Alert bool   `json:"alert"`
}

// press taps a button and waits for the bot's answer.
func (s *scene) press(ctx context.Context, at seat, in pressRequest) (toast, error) {
	if in.Data == "" || len(in.Data) > maxDataBytes {
		return toast{}, fmt.Errorf("a button's data has 1 to %d bytes, not %d", maxDataBytes, len(in.Data))
	}
	if s.telegram.Pending() >= maxBacklog {
		return toast{}, errBacklog
	}
	post, err := at.message(in.Message)
	if err != nil {
		return toast{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, pressTimeout)
	defer cancel()
	answer, err := at.chat.PressData(at.person, post, in.Data).Await(ctx)
	return toast(answer), err
}

type skipRequest struct {
	Minutes int `json:"minutes"`
}

func (s *scene) moveClock(_ context.Context, _ seat, in skipRequest) (struct{}, error) {
	if in.Minutes < 1 || in.Minutes > maxSkipMinutes {
		return struct{}{}, fmt.Errorf("the clock moves 1 to %d minutes at a time, not %d", maxSkipMinutes, in.Minutes)
	}
	s.clock.skip(time.Duration(in.Minutes) * time.Minute)
	return struct{}{}, nil
}

type chatterRequest struct {
	On bool `json:"on"`
}

func (s *scene) switchChatter(_ context.Context, _ seat, in chatterRequest) (struct{}, error) {
	s.audience.wantChatter(in.On)
	return struct{}{}, nil
}

func (s *scene) leave(_ context.Context, at seat, _ struct{}) (struct{}, error) {
	s.audience.vacate(at)
	return struct{}{}, nil
}
