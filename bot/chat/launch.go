package chat

// Launch is what Telegram vouches for when someone opens the Mini App.
type Launch struct {
	User UserID
	// Language is that of the person's Telegram, such as "en" or "pt-br".
	Language string
	// Start is the parameter of the link that they followed, or empty. Anyone can
	// edit or forward a link, so it proves nothing.
	Start string
}
