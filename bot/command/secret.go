package command

import (
	"encoding/binary"
	"strconv"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
)

func (h *Host) secret() []byte {
	if h.Seed != "" {
		return []byte(h.Seed)
	}
	return h.DB.Secret()
}

// keyedHash cannot be made without this database's secret.
func (w *UnitOfWork) keyedHash(purpose byte, a, b int64, text string) []byte {
	input := binary.BigEndian.AppendUint64([]byte{purpose}, uint64(a))
	input = binary.BigEndian.AppendUint64(input, uint64(b))
	w.keyed.Reset()
	w.keyed.Write(append(input, text...))
	return w.keyed.Sum(nil)
}

// dice cannot be foreseen by a player, nor rerolled by a crash and a replay.
func (w *UnitOfWork) dice(in game.ChatID, update int64) *game.Dice {
	sum := w.keyedHash('d', int64(in), update, "")
	return game.NewDice(binary.BigEndian.Uint64(sum), binary.BigEndian.Uint64(sum[8:]))
}

// pseudonym stands for a person's id, together with a label, wherever /forgetme
// could not find the id itself.
func (w *UnitOfWork) pseudonym(user chat.UserID, label string) game.Fingerprint {
	return game.Fingerprint(binary.BigEndian.Uint32(w.keyedHash('p', int64(user), 0, label)))
}

// fingerprints returns what stands for a message's content and for its album.
func (w *UnitOfWork) fingerprints(update int64, m *chat.Message) (content, album game.Fingerprint) {
	if m.ContentHash != 0 {
		return game.Fingerprint(m.ContentHash), game.Fingerprint(m.AlbumHash)
	}
	text := m.Content
	if m.Kind == chat.Text { // A repeat is a repeat in any case and spacing.
		text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	}
	if text == "" { // What cannot be compared is taken to be new.
		text = strconv.FormatInt(update, 10)
	}
	return w.fingerprint(m.From.ID, text), w.fingerprint(m.From.ID, m.Album)
}

// fingerprint stands for a text that must not be stored. It is 0 only for none.
func (w *UnitOfWork) fingerprint(user chat.UserID, text string) game.Fingerprint {
	if text == "" {
		return 0
	}
	return game.Fingerprint(binary.BigEndian.Uint32(w.keyedHash('f', int64(user), 0, text)) | 1)
}
