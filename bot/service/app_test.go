package service_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/bot/screen"
	"slovoboy/storage/storagetest"
)

// page is the Mini App as one person has opened it from one chat's card.
type page struct {
	*stage
	address, launch string
}

// appScreens are the calls that show something of a chat.
var appScreens = []string{"fight", "hero", "path", "shop", "bag", "sale", "camp", "item?object=1", "chronicle", "chronicle?object=1", "chronicle?object=2", "top"}

// startApp starts the nth bot of the stage, with the Mini App, and returns the app's address.
func (s *stage) startApp(n int) string {
	s.Helper()
	s.telegram.SetMainApp(true)
	s.start(map[string]string{"APP_URL": "https://game.example.org/play/", "APP_ADDR": anyPort})
	return "http://" + s.addresses("APP_ADDR", n)[n-1] + "/play/"
}

func (s *stage) open(address string, in *botapi.Chat, p botapi.Person) page {
	s.Helper()
	s.settle()
	return page{s, address, botapi.LaunchData(p, fmt.Sprint("c", in.ID()), time.Now())}
}

// appRequest returns a call to the app at an address. It is a POST if it has a body.
func appRequest(ctx context.Context, address, launch, name, body string) *http.Request {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, _ := http.NewRequestWithContext(ctx, method, address+"api/"+name, strings.NewReader(body))
	request.Header.Set("Authorization", "tma "+launch)
	return request
}

// call makes a call. Any goroutine may use it.
func (p page) call(name, body string) (status int, answer string) {
	request := appRequest(p.ctx, p.address, p.launch, name, body)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func (p page) want(status int, name, body string) string {
	p.Helper()
	got, answer := p.call(name, body)
	if got != status {
		p.Fatalf("%s %.60s: got %d %s, want %d", name, body, got, answer, status)
	}
	return answer
}

// appScreen is what the tests read of an answer.
type appScreen struct {
	Gold, Revision int64
	Offers         []struct{ ID, Price int64 }
	Digest         string
	Stage          screen.Stage
	Heroes         []struct{ Chat int64 }
}

// buying returns the body of the call that buys an offer.
func (s appScreen) buying(offer int) string {
	return fmt.Sprintf(`{"offer":%d,"revision":%d}`, s.Offers[offer].ID, s.Revision)
}

func (p page) show(name string) (shown appScreen) {
	p.Helper()
	p.must(json.Unmarshal([]byte(p.want(http.StatusOK, name, "")), &shown))
	return shown
}

// appStage returns a stage with the Mini App, and a group in which Anna has written.
func appStage(t *testing.T) (s *stage, address string, group *botapi.Chat, anna botapi.Person) {
	t.Helper()
	t.Parallel()
	s = newStage(t, storagetest.SQLite(t), botapi.Options{})
	address, group, anna = s.startApp(1), s.telegram.NewGroup(botapi.Group{Bot: botapi.Admin}), s.telegram.NewPerson("Анна")
	group.Say(anna, botapi.Draft{})
	return s, address, group, anna
}

func TestTheAppTellsOutsidersNothing(t *testing.T) {
	s, address, group, anna := appStage(t)
	left, banned := s.telegram.NewPerson("Борис"), s.telegram.NewPerson("Вера")
	group.Say(left, botapi.Draft{})
	group.Leave(left)
	offence := group.Say(banned, botapi.Draft{})
	group.Say(s.operator, botapi.Draft{Content: "/ban", ReplyTo: offence})
	own, start := s.open(address, group, anna), fmt.Sprint("c", group.ID())
	noSuchChat := page{s, address, botapi.LaunchData(anna, "c-5", time.Now())}.want(http.StatusForbidden, "fight", "")

	for name, launch := range map[string]string{
		"none":    "",
		"changed": strings.Replace(own.launch, "start_param=c", "start_param=c1", 1),
		"old":     botapi.LaunchData(anna, start, time.Now().Add(-25*time.Hour)),
	} {
		if status, _ := (page{s, address, launch}).call("hero", ""); status != http.StatusUnauthorized {
			t.Errorf("launch data that is %s got %d", name, status)
		}
	}
	for _, outsider := range []botapi.Person{s.telegram.NewPerson("Глеб"), left, banned} {
		theirs, want := s.open(address, group, outsider), noSuchChat
		if outsider == banned {
			want = `{"error":"an operator has banned this person in this chat","banned":true}`
		}
		for _, name := range appScreens {
			if answer := theirs.want(http.StatusForbidden, name, ""); answer != want {
				t.Errorf("%s is told %s by %s", outsider.Name, answer, name)
			}
		}
		theirs.want(http.StatusForbidden, "restock", `{"revision":0}`)
		if listed := theirs.show("heroes").Heroes; len(listed) > 0 {
			t.Errorf("%s is shown %+v", outsider.Name, listed)
		}
	}
	for _, name := range appScreens {
		own.want(http.StatusOK, name, "")
	}
	group.Say(s.operator, botapi.Draft{Content: "/unban", ReplyTo: offence})
	s.open(address, group, banned).want(http.StatusOK, "hero", "")
}

func TestOnePurchaseFromManyTapsOnTwoProcesses(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		addresses := []string{s.startApp(1), s.startApp(2)}
		group, anna := s.telegram.NewGroup(botapi.Group{}), s.telegram.NewPerson("Анна")
		s.grant(group, group.Say(anna, botapi.Draft{}), "gold 100000")
		pages := []page{s.open(addresses[0], group, anna), s.open(addresses[1], group, anna)}
		before := pages[0].show("hero")
		offer := before.Offers[0]

		statuses := make([]int, 8)
		var taps sync.WaitGroup
		for i := range statuses {
			taps.Go(func() { statuses[i], _ = pages[i%2].call("buy", before.buying(0)) })
		}
		taps.Wait()
		slices.Sort(statuses)
		if statuses[0] != http.StatusOK || statuses[1] != http.StatusConflict || statuses[7] != http.StatusConflict {
			s.Errorf("eight taps got %v, want one success and then conflicts", statuses)
		}
		if after := pages[1].show("hero"); after.Gold != before.Gold-offer.Price || len(after.Offers) != len(before.Offers)-1 {
			s.Errorf("%d gold became %d after %d purchases at %d", before.Gold, after.Gold, len(before.Offers)-len(after.Offers), offer.Price)
		}
	})
}

func TestAButtonInTheChatOutdatesTheOpenPage(t *testing.T) {
	s, address, group, anna := appStage(t)
	s.grant(group, group.Say(anna, botapi.Draft{}), "gold 100000")
	own := s.open(address, group, anna)
	drawn := own.show("hero")
	s.press(group, anna, s.ask(group, anna, "/shop", "Лавка"), "💰")
	gold := s.hero(group, anna).Gold
	if own.want(http.StatusConflict, "buy", drawn.buying(1)); int64(gold) == drawn.Gold || s.hero(group, anna).Gold != gold {
		t.Errorf("%d gold became %d in the chat, and then %d", drawn.Gold, gold, s.hero(group, anna).Gold)
	}
}

func TestAHitWakesAnOpenPageAndShowsNoText(t *testing.T) {
	s, address, group, anna := appStage(t)
	own := s.open(address, group, anna)
	fight := own.show("fight")
	group.Say(s.telegram.NewPerson("<b>Борис"), botapi.Draft{Kind: botapi.Photo, Content: "gooseberry"})
	for len(fight.Stage.Hits) < 2 { // The card's delivery changes the chat too.
		fight = own.show("fight?after=" + fight.Digest)
	}
	theirs := fight.Stage.Hits[slices.IndexFunc(fight.Stage.Hits, func(hit screen.Hit) bool { return !hit.Own })]
	if !strings.Contains(theirs.Name, "<b>Борис") || theirs.Kind != "photo" || strings.Contains(own.want(http.StatusOK, "fight", ""), "gooseberry") {
		t.Errorf("the hit is shown as %+v, or with its text", theirs)
	}
}

func TestTheAppRefusesBadCallsAndPlaysOn(t *testing.T) {
	s, address, group, anna := appStage(t)
	own := s.open(address, group, anna)
	revision := own.show("hero").Revision
	own.want(http.StatusBadRequest, "buy", `[]`)
	own.want(http.StatusBadRequest, "buy", `{"offer":1}`)
	own.want(http.StatusRequestEntityTooLarge, "buy", `{"key":"`+strings.Repeat("x", 5000)+`"}`)
	own.want(http.StatusUnprocessableEntity, "calling", fmt.Sprintf(`{"revision":%d,"kind":99}`, revision))
	s.until("a flood of calls to be refused", func() bool {
		var flood sync.WaitGroup
		var refused atomic.Bool
		for range 50 {
			flood.Go(func() {
				if status, _ := own.call("buy", `[]`); status == http.StatusTooManyRequests {
					refused.Store(true)
				}
			})
		}
		flood.Wait()
		return refused.Load()
	})
	boris := s.telegram.NewPerson("Борис")
	group.Say(boris, botapi.Draft{})
	s.open(address, group, boris).want(http.StatusOK, "fight", "")
}

func TestTheCardLeadsToThePage(t *testing.T) {
	s, address, group, _ := appStage(t)
	card, err := group.AwaitPost(s.ctx, func(m botapi.Message) bool { return strings.Contains(m.Text, "❤️") })
	s.must(err)
	if button, _ := card.Button("Открыть игру"); !strings.HasSuffix(button.URL, fmt.Sprint("?startapp=c", group.ID())) {
		t.Errorf("the card's buttons are %+v", card.Keyboard)
	}
	host, _, _ := strings.Cut(strings.TrimPrefix(address, "http://"), "/")
	for path, want := range map[string]int{"/play": http.StatusOK, "/play/art/hero": http.StatusOK, "/": http.StatusNotFound} {
		if status, _ := s.get(host, path); status != want {
			t.Errorf("%s got %d, want %d", path, status, want)
		}
	}
}
