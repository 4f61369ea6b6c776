package service_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/storage/storagetest"
)

// stallJobs makes one chat's league job, and those of shades, stand still in the middle of their transactions.
// The function that it returns waits for a job of each kind to stand so, and kills their bot.
func (s *stage) stallJobs(c *cable, of *company) (kill func()) {
	for _, statement := range []string{
		`CREATE TABLE gate AS SELECT 1 AS shut`, `CREATE SEQUENCE stalled_league`, `CREATE SEQUENCE stalled_shade`,
		`CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			PERFORM nextval('stalled_' || OLD.kind);
			WHILE EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.02); END LOOP;
			RETURN OLD;
		END $$`,
		fmt.Sprintf(`CREATE TRIGGER stall AFTER DELETE ON jobs FOR EACH ROW
			WHEN (OLD.kind = 'shade' OR OLD.kind = 'league' AND OLD.chat_id = %d) EXECUTE FUNCTION stall()`, of.ID()),
	} {
		s.sql(statement)
	}
	return func() {
		s.settle()
		s.until("both jobs to stall", func() bool {
			return len(s.sql(`SELECT 1 FROM stalled_league AS l, stalled_shade AS s WHERE l.is_called AND s.is_called`)) > 0
		})
		c.pull(true)
		_ = c.bot.stop() // With no database it can give nothing back.
		s.sql(`DELETE FROM gate`)
		s.sql(`UPDATE jobs SET leased_until = 0`) // As time would.
		s.sql(`UPDATE leases SET ends_at = 0`)
	}
}

func (s *stage) places(of *company) int {
	return len(slices.DeleteFunc(s.book(of).Entries, func(e chronicle.Entry) bool { return e.Kind != chronicle.League }))
}

func TestAMarkAPlaceAndAShadeCountOnceWhenTwoProcessesTakeOverFromOneThatDied(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.Postgres(t), botapi.Options{})
	cable := s.startOnCable(nil)
	home, rival, host := s.newCompany("Альфа", 2), s.newCompany("Бета", 3), s.newCompany("Гамма", 2)
	link := s.shadeLinkOf(home)
	for s.awaitLeague(); s.chat(rival.Chat).Boss.LastMark() == nil; s.awaitLeague() {
		rival.talkForADay()
	}
	s.receiveShade(host, link)
	s.quiesce()
	marks, places := s.chat(rival.Chat).Boss.Marks, s.places(rival)

	kill := s.stallJobs(cable, rival)
	for s.chat(host.Chat).Guests.Present != nil {
		host.talkForADay()
	}
	rival.Skip(7 * 24 * time.Hour)
	rival.said = append(rival.said, rival.Say(rival.people[0], botapi.Draft{}).Update)
	kill()
	if s.places(rival) != places || s.chat(home.Chat).Shade.Abroad != (game.Abroad{}) {
		t.Fatal("a job of the process that died has left a trace")
	}

	s.start(webhookSettings)
	s.start(webhookSettings)
	s.telegram.Redeliver(slices.Concat(rival.said, host.said)...)
	s.forward(s.addresses("WEBHOOK_ADDR", 2)...)
	s.quiesce()
	if now := s.chat(rival.Chat).Boss.Marks; !slices.Equal(now, marks) || s.places(rival) != len(marks) {
		t.Errorf("the marks %v are now %v, and have earned %d places", marks, now, s.places(rival))
	}
	got := slices.Concat(s.shadeEntries(host), s.shadeEntries(home))
	if lost := s.chat(home.Chat).Shade.Abroad.Lost; lost != 1 || !slices.Equal(got, []chronicle.Kind{chronicle.ShadeWon, chronicle.ShadeNews}) {
		t.Errorf("the shade has lost %d fights, and the chronicles have %v", lost, got)
	}
}
