package telegram

import "slovoboy/bot/chat"

func (m *placed) place() chat.Place {
	place, to := m.position.place(), m.ReplyTo
	if to == nil {
		return place
	}
	// Telegram gives an ephemeral message no topic or thread of its own.
	if place.Ephemeral != 0 && place.Topic == 0 && place.Thread == 0 {
		place.Topic, place.Thread = to.topic(), to.thread()
	}
	if place.Thread == to.ID && to.SenderChat == nil { // No channel's post began this chain.
		place.Thread = 0
	}
	return place
}

func (a *answeredMessage) topic() chat.Topic {
	topic := a.place().Topic
	if topic == 0 && a.TopicCreated != nil && a.ID > 1 { // A topic has the id of the message that opened it.
		return chat.Topic(a.ID)
	}
	return topic
}

func (a *answeredMessage) thread() chat.MessageID {
	if a.From.ID == serviceUser {
		return a.ID
	}
	return a.place().Thread
}

func (p *position) place() chat.Place {
	place := chat.Place{Message: p.ID, Ephemeral: p.EphemeralID}
	switch {
	case !p.InTopic:
		place.Thread = chat.MessageID(p.Thread)
	case p.Thread > 1: // General's id of 1 is refused in a send.
		place.Topic = p.Thread
	}
	return place
}
