package screen

import (
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Setting is what a button of the settings screen is about.
type Setting int64

// The settings, as buttons carry them. A button names the value that it sets,
// not a toggle, so a double tap is harmless.
const (
	// ShowSettings and ShowZones change nothing.
	ShowSettings Setting = iota
	ShowZones
	SetLanguage // A LanguageNumber.
	SetVoice    // A game.Voice.
	SetZone     // An index of Zones.
	SetHome     // 1 for the topic of the press, 0 to follow the talk.
	SetPause    // 1 or 0.
	GreetIn     // As SetLanguage, but it redraws the greeting.
	SetPinned   // 1 or 0.
	RenameCompany
	SetLeague // 1 to play in it, 0 to leave.
)

// Zones returns the time zones that buttons offer. Any other can be typed. Buttons
// carry indexes, so the list only ever grows at the end.
func Zones() []string {
	return []string{
		"Europe/Kaliningrad", "Europe/Moscow", "Europe/Samara", "Asia/Yekaterinburg", "Asia/Omsk", "Asia/Novosibirsk",
		"Asia/Irkutsk", "Asia/Yakutsk", "Asia/Vladivostok", "Europe/London", "Europe/Berlin", "Europe/Kyiv",
		"Asia/Tbilisi", "Asia/Almaty", "Asia/Bangkok", "America/New_York", "America/Los_Angeles", "UTC",
	}
}

func configure(label string, chosen bool, setting Setting, value int) Button {
	return button(label, chat.ButtonData{Verb: chat.Configure, Object: int64(setting), Detail: int64(value)}).chosen(chosen)
}

// Settings shows a chat's preferences. The topic is where the screen stands.
func (v View) Settings(sc *game.Scene, topic chat.Topic, mayPin bool) chat.Post {
	p := v.page()
	prefs, s := &sc.Chat.Preferences, &sc.Catalogue.Settings
	p.add(v.Say("settings.title"))
	p.gap()
	p.add(
		v.Say("settings.language", locales.Text("Language", v.Language().Name())),
		v.zoneLine(sc),
		v.Say("voice.about_"+prefs.Voice.String(),
			locales.Number("Minutes", s.PostGapSeconds[prefs.Voice]/60), locales.Decimal("Hours", float64(s.PostGapSeconds[prefs.Voice])/3600, 1)),
		when(prefs.AtHome, v.Say("settings.at_home")),
		when(prefs.Pinned, v.Say("settings.pinned")),
		when(!sc.Chat.Company.Empty(), v.Say("settings.company", v.content("Company", sc.Chat.Company))),
		when(prefs.LeftLeague, v.Say("settings.left_league")),
		when(prefs.Paused, v.Say("settings.paused")),
	)

	var languages, voices []Button
	for _, l := range sc.Catalogue.Languages.All() {
		languages = append(languages, configure(l.Name(), l.Code() == v.Language().Code(), SetLanguage, LanguageNumber(l)))
	}
	for _, voice := range []game.Voice{game.Lively, game.Usual, game.Quiet, game.Silent} {
		voices = append(voices, configure(v.Plain("voice."+voice.String()), voice == prefs.Voice, SetVoice, int(voice)))
	}
	p.buttons(min(len(languages), 3), languages...)
	p.buttons(2, voices...)
	p.buttons(1, configure(v.Plain("settings.change_zone"), false, ShowZones, 0))
	if topic != 0 && !prefs.AtHome || prefs.AtHome && prefs.Topic != int(topic) {
		p.buttons(1, configure(v.Plain("settings.settle"), false, SetHome, 1))
	}
	if prefs.AtHome {
		p.buttons(1, configure(v.Plain("settings.roam"), false, SetHome, 0))
	}
	if prefs.Pinned {
		p.buttons(1, configure(v.Plain("settings.unpin"), false, SetPinned, 0))
	} else if mayPin {
		p.buttons(1, configure(v.Plain("settings.pin"), false, SetPinned, 1))
	}
	if !sc.Chat.Company.Empty() {
		p.buttons(1, configure(v.Plain("settings.rename"), false, RenameCompany, 0))
	}
	if prefs.LeftLeague {
		p.buttons(1, configure(v.Plain("settings.join_league"), false, SetLeague, 1))
	} else {
		p.buttons(1, configure(v.Plain("settings.leave_league"), false, SetLeague, 0))
	}
	if prefs.Paused {
		p.buttons(1, configure(v.Plain("settings.resume"), false, SetPause, 0))
	} else {
		p.buttons(1, configure(v.Plain("settings.pause"), false, SetPause, 1))
	}
	return p.Post()
}

// ZoneChoice offers the usual time zones.
func (v View) ZoneChoice(sc *game.Scene) chat.Post {
	p := v.page()
	var zones []Button
	p.add(v.Say("settings.zones"))
	for i, zone := range Zones() {
		zones = append(zones, configure(v.ZoneName(zone), zone == sc.Zone.String(), SetZone, i))
	}
	p.buttons(3, zones...)
	p.buttons(1, configure(v.Plain("settings.back"), false, ShowSettings, 0))
	return p.Post()
}

func (v View) zoneLine(sc *game.Scene) rich.Text {
	offset := locales.Text("Offset", sc.Now.In(sc.Zone).Format("-07:00"))
	if strings.HasPrefix(sc.Zone.String(), "UTC") {
		return v.Say("settings.offset", offset)
	}
	return v.Say("settings.zone", locales.Text("Zone", v.ZoneName(sc.Zone.String())), offset)
}

// ZoneName returns the city of one of [Zones] in the view's language, and any other zone as it is.
func (v View) ZoneName(zone string) string {
	if city, known := v.Lookup("zone." + zone[strings.LastIndex(zone, "/")+1:]); known {
		return city.String()
	}
	return zone
}
