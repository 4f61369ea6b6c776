package service_test

import (
	"fmt"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

func (s *stage) startThree() []running {
	return []running{s.start(webhookSettings), s.start(webhookSettings), s.start(webhookSettings)}
}

func TestProcessesStartedAtOnceActAsOneBot(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.Postgres(t), botapi.Options{})
	elders, crowd := s.startThree(), s.talkers()
	hooks := s.addresses("WEBHOOK_ADDR", 3)
	crowd.talk(45)
	var desks []*botapi.Chat
	for i := range 6 {
		person := s.telegram.NewPerson(fmt.Sprint("Гость ", i))
		desks = append(desks, s.telegram.Private(person))
		desks[i].Write(person, "/help")
	}
	s.forward(hooks...)
	crowd.wantEachCountedOnce("each sent to three processes at once")
	s.quiesce()
	for _, desk := range desks {
		if len(desk.Posts()) != 1 {
			t.Errorf("one /help got %d replies", len(desk.Posts()))
		}
	}
	senders := 0
	for _, addr := range s.addresses("METRICS_ADDR", 3) {
		if s.metric(addr, "sent_total") > 0 {
			senders++
		}
	}
	if senders != 1 {
		t.Errorf("%d processes have sent", senders)
	}

	s.sql(renameSword)
	desk := s.telegram.Private(s.operator)
	s.after(desk, "sword-10", func() {
		desk.Write(s.operator, "/reload")
		s.forward(hooks[0])
	})
	for i, addr := range hooks {
		if !s.swordIsRenamed(func() { s.forward(addr) }) {
			t.Errorf("process %d plays the content from before /reload", i+1)
		}
	}

	s.start(webhookSettings)
	heir := s.addresses("WEBHOOK_ADDR", 4)[3]
	for _, elder := range elders {
		s.must(elder.stop())
	}
	s.after(desk, "болтайте", func() {
		desk.Write(s.operator, "/help")
		s.forward(heir)
	})
}

func TestThreeProcessesMakeOneReport(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.Postgres(t), botapi.Options{})
	group := s.telegram.NewGroup(botapi.Group{})
	s.settings["REPORT_CHAT_ID"] = fmt.Sprint(group.ID())
	s.fewEnemies()
	s.missReports()
	s.startThree()
	s.addresses("WEBHOOK_ADDR", 3)
	s.must(s.telegram.Await(s.ctx, func() bool { return len(group.Posts()) > 0 }))
	s.quiesce()
	var reports float64
	for _, addr := range s.addresses("METRICS_ADDR", 3) {
		reports += s.metric(addr, `jobs_total{kind="report",result="done"}`)
	}
	if all := texts(group.Posts()); reports != 1 || strings.Count(all, group.Posts()[0].Text) != 1 {
		t.Errorf("%v reports were made, and the chat has:\n%s", reports, all)
	}
}
