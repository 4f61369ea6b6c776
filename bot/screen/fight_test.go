package screen_test

import (
	"encoding/json"
	"strings"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
)

func (s *stage) fight(o *game.Owner) *screen.Page {
	return s.page(screen.In("en").ForApp(), o, screen.Place{Verb: screen.ShowFight})
}

func (s *stage) asJSON(value any) string {
	data, err := json.Marshal(value)
	s.must(err)
	return string(data)
}

func TestTheEndOfAFightKeepsItsHitsFromTheNextMonster(t *testing.T) {
	for verdict, prepare := range map[string]func(*game.Monster){
		"Victory": func(m *game.Monster) { m.Health, m.Shield = 1e-6, 0 },
		"Defeat":  func(m *game.Monster) { m.Rank, m.Resolve.Spent = game.Boss, 1 },
	} {
		s := newEmptyStage(t, fixedTables(t), "Ann", "Bob")
		before := s.fight(s.veteran).Stage
		prepare(&s.Chat.Monster)
		s.Strike(s.veteran.Hero, game.Message{Content: 1})
		s.hits = []screen.Hit{{Number: 2, Monster: before.Monster + 1, User: 2}, {Number: 1, Monster: before.Monster, User: 1}}
		stage := s.fight(s.veteran).Stage
		e := stage.Ended
		if before.Ended != nil || e == nil || e.Monster != before.Monster || !strings.Contains(e.Verdict, verdict) || len(e.Hits) != 1 || !e.Hits[0].Own {
			t.Fatalf("%s is shown as %+v", verdict, e)
		}
		if len(stage.Hits) != 1 || stage.Hits[0].Number != 2 {
			t.Errorf("after %s the next monster has the hits %+v", verdict, stage.Hits)
		}
		if last := stage.Last; last.Health != 0 || e.Won != (last.Picture == before.Picture) {
			t.Errorf("after %s the last hit is shown as %+v", verdict, last)
		}
	}
}

func TestAnEscapeIsNoDefeat(t *testing.T) {
	s := newEmptyStage(t, fixedTables(t), "Ann", "Bob")
	s.Chat.Ending = &game.Ending{Monster: s.Chat.Monster.Enemy.Name, Number: 1}
	if e := s.fight(s.veteran).Stage.Ended; !strings.Contains(e.Verdict, "got away") || strings.Contains(s.asJSON(e.Cards), "card.health") {
		t.Errorf("it is shown as %s", s.asJSON(e))
	}
}

func TestAWindUpAndAMissStandFirstUnderTheMonster(t *testing.T) {
	s := newEmptyStage(t, fixedTables(t), "Ann", "Bob")
	s.windUp()
	s.veteran.Hero.Last.Refusal = game.Repeated
	friends, targets := s.fight(s.veteran).Cards[0].Rows, s.fight(s.newcomer).Cards[0].Rows
	if got := s.asJSON(friends[0]); !strings.Contains(got, "Bob") || !strings.Contains(got, `"call":"parry"`) {
		t.Errorf("a friend sees %s", got)
	}
	if got := s.asJSON(targets[0]); !strings.Contains(got, "at you") || strings.Contains(got, `"call"`) {
		t.Errorf("the target sees %s", got)
	}
	if !strings.Contains(s.asJSON(friends[1]), "It was a repeat") || strings.Contains(s.asJSON(targets), "did not hit") {
		t.Errorf("the miss is shown as %s", s.asJSON(friends[1]))
	}
}

// cast presses the button of one of the veteran's skills, and returns the toast and the screen that follows.
func (s *stage) cast(skill *game.Skill) (toast, post string) {
	s.t.Helper()
	v, h := screen.In("en").Using(s.Catalogue), s.veteran.Hero
	h.Charge, h.Share.Mana = s.Catalogue.Settings.Points*s.Catalogue.Settings.HitsPerPoint, 1
	press := chat.ButtonData{Verb: chat.Cast, Object: screen.CodeOf(skill.ID), Revision: s.CastRevision(h)}
	toast, then, err := screen.ActionOf(chat.Cast).Play(v, visitor{s, s.veteran, nil}, press)
	s.must(err)
	return toast, s.page(v, s.veteran, then).Post().Text
}

func TestEverySkillsToastTellsWhatItDid(t *testing.T) {
	tables := grownTables(t)
	first := newGrownStage(t, tables, "Ann", "Bob")
	first.veteran.SetLevel(game.MaxLevel)
	for _, skill := range first.Catalogue.SkillsOf(game.MaxLevel, &first.veteran.Hero.Gear) {
		s := newGrownStage(t, tables, "Ann", "Bob")
		s.veteran.SetLevel(game.MaxLevel)
		s.veteran.Hero.Share = game.Share{Fight: s.Chat.Monster.Number, Condition: game.Condition{Health: 0.6}}
		toast, _ := s.cast(skill)
		sign := [...]string{game.Damage: "💢", game.Heal: "💚", game.Shield: "🛡"}
		if skill.Formula != nil && !strings.Contains(toast, sign[skill.Action]) || strings.Contains(toast, "→") ||
			skill.Status != "" && !strings.Contains(toast, "🌀") && !strings.Contains(toast, "did not take") {
			t.Errorf("%s says %q", skill.ID, toast)
		}
	}
}

func TestASkillsLastBlowIsToldAboveTheNextMonster(t *testing.T) {
	s := newStage(t, fixedTables(t), "Ann", "Bob")
	s.Chat.Monster.Health, s.Chat.Monster.Shield = 1e-6, 0
	toast, post := s.cast(s.Catalogue.Skill("sting"))
	hit, won, next := strings.Index(post, "💢"), strings.Index(post, "🏆"), strings.Index(post, "Against")
	if !strings.Contains(toast, "victory!\n💢") || hit < 0 || hit > won || won > next {
		t.Errorf("the toast is %q, and the screen:\n%s", toast, post)
	}
}
