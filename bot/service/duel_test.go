package service_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

// startWith starts a bot whose content has these rows of runtime_config.
func (s *stage) startWith(settings ...string) running {
	s.Helper()
	dir := s.TempDir()
	s.must(os.WriteFile(filepath.Join(dir, "runtime_config.csv"), []byte("key,value\n"+strings.Join(settings, "\n")), 0o600))
	s.must(os.WriteFile(filepath.Join(dir, "enemies.csv"), []byte(plainEnemies), 0o600))
	return s.start(map[string]string{"-content": dir})
}

const plainEnemies = `type,archetype,monster_type,name_ru,min_level,max_level,max_hp,attack
a,dummy,beast,Чучело,1,10,5000,10
b,dummy,beast,Чучело,11,20,5000,10
c,dummy,beast,Чучело,21,30,5000,10
d,dummy,beast,Чучело,31,40,5000,10
e,dummy,beast,Чучело,41,50,5000,10
`

type rivals struct {
	*stage
	group       *botapi.Chat
	anna, boris botapi.Person
}

func (s *stage) rivals() rivals {
	return rivals{s, s.telegram.NewGroup(botapi.Group{}), s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис")}
}

// challenge has Anna challenge Boris.
func (r rivals) challenge() botapi.Message {
	r.Helper()
	his := r.group.Say(r.boris, botapi.Draft{Forwarded: true})
	return r.after(r.group, "вызывает на дуэль", func() { r.group.Say(r.anna, botapi.Draft{Content: "/duel", ReplyTo: his}) })
}

func TestADuelIsPlayedInOneMessageThroughARestart(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		t.Parallel()
		s := newStage(t, dsn, botapi.Options{})
		bot, r := s.startWith("duelHealthMultiplier,1"), s.rivals()
		offer := r.challenge()
		for who, want := range map[botapi.Person]string{r.anna: "ход соперника", s.operator: "чужая дуэль"} {
			if toast := s.press(r.group, who, offer, "К барьеру"); !strings.Contains(toast, want) {
				t.Errorf("%s accepted for Boris and got %q", who.Name, toast)
			}
		}
		duel := s.turn(r.group, r.boris, offer, "К барьеру", "Ходит Борис")
		if toast := s.press(r.group, r.boris, offer, "К барьеру"); !strings.Contains(toast, "устарела") {
			t.Errorf("a second tap got %q", toast)
		}
		s.must(bot.stop())
		s.start(nil)

		duel = s.after(r.group, "Побеждает", func() { // They do not wait for the post.
			for mover, other := r.boris, r.anna; len(s.chat(r.group).Duels) > 0; mover, other = other, mover {
				if toast := s.press(r.group, mover, duel, "Удар ≈"); !strings.Contains(toast, mover.Name+" → "+other.Name) {
					t.Fatalf("%s struck and got %q", mover.Name, toast)
				}
			}
		})
		if duel.ID != offer.ID {
			t.Fatal("the duel moved to a new message")
		}
		anna, boris := s.hero(r.group, r.anna), s.hero(r.group, r.boris)
		if anna.DuelsWon != boris.DuelsLost || anna.DuelsWon+boris.DuelsWon != 1 || anna.XP+boris.XP != 0 || anna.Gold != boris.Gold || len(duel.Keyboard) != 0 {
			t.Errorf("want one win, one loss and no pay; got %+v and %+v", anna.Hero, boris.Hero)
		}
	})
}

func TestADuelIsDeclinedOrOvertakenByTheChat(t *testing.T) {
	s := play(t)
	r := s.rivals()
	s.turn(r.group, r.boris, r.challenge(), "Обойдёмся", "решили дело миром")

	s.turn(r.group, r.boris, r.challenge(), "К барьеру", "Ходит Борис")
	r.group.Skip(time.Hour)
	s.after(r.group, "Борис думает слишком долго", func() { r.group.Say(r.anna, botapi.Draft{Forwarded: true}) })
	if h := s.hero(r.group, r.anna); h.DuelsWon != 1 {
		t.Errorf("Anna has won %d duels, want 1", h.DuelsWon)
	}
}

func TestYieldingAsksFirstAndAnOldDeclineNeverYields(t *testing.T) {
	s := play(t)
	r := s.rivals()
	offer := r.challenge()
	duel := s.turn(r.group, r.boris, offer, "К барьеру", "Ходит")
	if toast := s.press(r.group, r.anna, offer, "Обойдёмся"); !strings.Contains(toast, "устарела") {
		t.Errorf("declining an accepted duel got %q", toast)
	}
	duel = s.turn(r.group, r.anna, s.turn(r.group, r.anna, duel, "Сдаться", "сдаётесь?"), "Бьюсь дальше", "Ходит")
	question := s.turn(r.group, r.anna, duel, "Сдаться", "сдаётесь?")
	if toast := s.press(r.group, r.boris, question, "Да, сдаюсь"); !strings.Contains(toast, "чужие") || len(s.chat(r.group).Duels) != 1 {
		t.Errorf("Boris answered Anna's question and got %q", toast)
	}
	s.turn(r.group, r.anna, question, "Да, сдаюсь", "сдаётся")
	if h := s.hero(r.group, r.anna); h.DuelsLost != 1 {
		t.Errorf("Anna has lost %d duels, want 1", h.DuelsLost)
	}
}

func TestHealingReachesAStandingFriend(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	s.startWith("hitsPerPoint,1")
	r := s.rivals()
	r.group.Say(r.anna, botapi.Draft{})
	for r.group.Say(r.boris, botapi.Draft{}); s.hero(r.group, r.boris).Share.Health == 1; {
		r.group.Say(r.boris, botapi.Draft{})
	}
	before := s.hero(r.group, r.boris).Share.Health
	s.turn(r.group, r.anna, s.ask(r.group, r.anna, "/skills", "Очки действий"), "→ Борис", "💚 Борис")
	if after := s.hero(r.group, r.boris).Share.Health; before <= 0 || after <= before {
		t.Errorf("Boris's health went from %v to %v", before, after)
	}
}

func TestADuelTimesOutInASilentChat(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	s.startWith("duelMoveSeconds,10")
	r := s.rivals()
	s.after(r.group, "Дуэль отменяется", func() { r.challenge() })
}

func TestHealingRaisesAFallenFriend(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	s.startWith("hitsPerPoint,1", "outSeconds,3600")
	r := s.rivals()
	r.group.Say(r.anna, botapi.Draft{})
	for len(s.chat(r.group).Monster.Fallen) == 0 {
		r.group.Say(r.boris, botapi.Draft{})
	}
	skills := s.ask(r.group, r.anna, "/skills", "Очки действий")
	before := s.hero(r.group, r.anna)
	s.turn(r.group, r.anna, skills, "→ Борис", "💚 Борис")
	if toast := s.press(r.group, r.anna, skills, "→ Борис"); !strings.Contains(toast, "устарела") {
		t.Errorf("a second tap got %q", toast)
	}
	anna, boris := s.hero(r.group, r.anna), s.hero(r.group, r.boris)
	if boris.Share.Health <= 0 || len(s.chat(r.group).Monster.Fallen) != 0 {
		t.Errorf("Boris is still out: %+v", boris.Share)
	}
	if anna.Charge >= before.Charge || anna.XP != before.XP || anna.Hits != before.Hits {
		t.Errorf("a skill should cost a point and earn nothing: %+v, then %+v", before.Hero, anna.Hero)
	}
}
