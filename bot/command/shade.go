package command

import (
	"cmp"
	"context"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

// A shade crosses between chats twice, and neither crossing locks two of them. Its link is
// looked up in a row that the league's job wrote, and a job takes the result home.

// JobShade tells a shade's home of a fight in the job's chat: [UnitOfWork.TellShadesHome].
// Its Object is the link, and its Detail is 1 if the shade was beaten.
const JobShade = "shade"

const shadePrefix = "shade-"

var linkLetters = base32.StdEncoding.WithPadding(base32.NoPadding)

// shadeParameter is what /start gets from the link.
func shadeParameter(link game.ShadeLink) string {
	return shadePrefix + linkLetters.EncodeToString(binary.BigEndian.AppendUint64(nil, uint64(link)))
}

// parseShadeParameter returns zero for anything that [shadeParameter] does not write.
func parseShadeParameter(parameter string) game.ShadeLink {
	data, err := linkLetters.DecodeString(strings.TrimPrefix(parameter, shadePrefix))
	if err != nil || len(data) != 8 {
		return 0
	}
	if link := game.ShadeLink(binary.BigEndian.Uint64(data)); shadeParameter(link) == parameter {
		return link
	}
	return 0
}

// publishShade gives the chat's shade a link if it may travel, and writes what that leads to.
func (r *request) publishShade() error {
	c, shade := r.chat, r.catalogue.Shade(&r.chat.Chat)
	if shade == nil || r.id().Private() || c.Preferences.LeftLeague {
		return nil
	}
	if chat.Status(c.Presence.Status) == chat.Gone { // The link works again if the bot is let back in.
		return r.Tx.DeleteShades(r.ctx, c.Shade.Link)
	}
	if c.Shade.Link == 0 {
		sum := r.keyedHash('s', int64(c.ID), int64(c.Shade.Withdrawn), fmt.Sprint(c.Shade.Seed)) // A chat that is reset gets a new seed.
		c.Shade.Link = game.ShadeLink(binary.BigEndian.Uint64(sum)>>1 | 1)
	}
	guest := game.Guest{Shade: *shade, Link: c.Shade.Link}
	return r.Tx.SaveShade(r.ctx, &storage.SentShade{Guest: guest, Home: c.ID, Language: c.Preferences.Language})
}

// withdrawShade ends the link with this transaction, and for good.
func (r *request) withdrawShade() {
	if link := r.chat.WithdrawShade(); link != 0 {
		r.withdrawn = append(r.withdrawn, link)
	}
}

// shadeLink returns the link that sends the chat's shade, or nothing if it has none.
func (r *request) shadeLink() string {
	if r.chat.Shade.Link == 0 {
		return ""
	}
	return r.groupLink(shadeParameter(r.chat.Shade.Link))
}

// ShadeLink returns the link that sends the chat's shade, or nothing if it has none.
func (v *Visit) ShadeLink() (link string, private bool, err error) {
	r := v.request
	if v.inChat { // The league's job may not have run yet, and content may have changed since it did.
		err = r.publishShade()
	}
	return r.shadeLink(), r.id().Private(), err
}

// offerShade adds the chat's shade to a newspaper, the first time that it can be sent.
func (r *request) offerShade(paper *screen.Page) {
	if link := r.shadeLink(); link != "" && !r.chat.Shade.Offered {
		r.chat.Shade.Offered = true
		paper.OfferShade(r.scene, link)
	}
}

// startByLink plays a group's /start whose parameter may be a shade's.
func (r *request) startByLink(cmd *chat.Command) error {
	if r.hiddenIn(r.chat.ID) || r.writerStanding().may(play) != allowed {
		return r.startPlainly(cmd)
	}
	greeted := r.chat.Presence.Greeted
	r.markGreeted()
	err := r.takeShade(parseShadeParameter(cmd.Args[0]))
	if !greeted {
		r.say(r.greeting())
	}
	if err == nil {
		r.say(r.view().ShadeArrival(r.scene).Post())
	} else if err := r.refused(err); err != nil {
		return err
	}
	if !greeted || err == nil && r.chat.ShadeInFight() != nil {
		return r.fight(cmd)
	}
	return nil
}

// takeShade makes the shade of a link the chat's guest, or returns the [game.Refusal]. A
// group that has come by it starts in the language of its home, unless it has chosen one.
func (r *request) takeShade(link game.ShadeLink) error {
	c := r.chat
	sent, err := r.Tx.Shade(r.ctx, link)
	if sent == nil {
		return cmp.Or(err, error(game.NoShade))
	}
	isNew := !c.Presence.Heard && c.Guests.LastCame == 0
	if err := r.scene.TakeShade(sent.Guest); err != nil {
		return err
	}
	if isNew {
		c.Preferences.Language = cmp.Or(c.Preferences.Language, sent.Language)
	}
	r.refreshCard()
	return nil
}

// sendShadeHome leaves a job that tells the home of a shade how its fight ended.
func (r *request) sendShadeHome(e *game.Ending) {
	payload := JobPayload{Object: int64(e.Shade)}
	if e.Won {
		payload.Detail = 1
	}
	r.jobs = append(r.jobs, storage.Job{
		Key: fmt.Sprintf("%s:%d:%d", JobShade, r.chat.ID, r.chat.Monster.Number), Kind: JobShade, Chat: r.chat.ID, Payload: payload.encode(),
	})
}

// TellShadesHome does the work of a [JobShade]. A home that has withdrawn the link hears nothing.
func (w *UnitOfWork) TellShadesHome(ctx context.Context, fought game.ChatID, payload JobPayload) error {
	sent, err := w.Tx.Shade(ctx, game.ShadeLink(payload.Object))
	if sent == nil {
		return err
	}
	host, err := w.Tx.Chat(ctx, fought)
	if err == nil && host.Presence.MovedTo != 0 {
		host, err = w.Tx.Chat(ctx, host.Presence.MovedTo)
	}
	if err != nil {
		return err
	}
	home, err := w.request(ctx, sent.Home, Origin{})
	if err != nil {
		return err
	}
	company := host.Company
	if host.Preferences.LeftLeague { // Its name stays at home.
		company = game.Text{}
	}
	home.scene.HearOfShade(company, payload.Detail == 1)
	return nil
}
