package botapi

import "time"

// webhookFailure is the last delivery that a webhook did not take.
type webhookFailure struct {
	at      time.Time
	message string
}

// PresetWebhook registers a webhook as an earlier run of the bot would have. Unless
// failure is empty, getWebhookInfo reports that a delivery has just failed with it.
func (s *Server) PresetWebhook(address, failure string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.webhook, s.webhookFailure = Webhook{URL: address}, webhookFailure{time.Now(), failure}
}

func (s *Server) getWebhookInfo(*request) (any, error) {
	info := struct {
		URL      string `json:"url"`
		Pending  int    `json:"pending_update_count"`
		FailedAt int64  `json:"last_error_date,omitempty"`
		Failure  string `json:"last_error_message,omitempty"`
	}{URL: s.webhook.URL, Pending: len(s.queue.pending), Failure: s.webhookFailure.message}
	if info.Failure != "" {
		info.FailedAt = s.webhookFailure.at.Unix()
	}
	return info, nil
}

func (s *Server) sendChatAction(r *request) (any, error) {
	c, err := s.reach(r)
	if err == nil && c.refuses(Text) {
		return nil, badRequest("not enough rights to send text messages to the chat")
	}
	return true, err
}

// quotePinNotice adds the notice that m replies to, if it replies to one.
func (c *Chat) quotePinNotice(w *wireMessage, m Message) {
	for _, notice := range c.notices {
		if notice.ID != m.ReplyTo || notice.Kind != PinNotice {
			continue
		}
		if pinned, found := c.publicMessage(notice.ReplyTo); found {
			w.ReplyTo = new(c.wireMessage(notice))
			w.ReplyTo.Pinned = new(c.wireMessage(pinned))
		}
	}
}
