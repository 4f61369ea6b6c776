package chat

// Membership is the messenger's answer to whether a person is in a group.
type Membership int

// The answers.
const (
	// Undisclosed is no answer, which proves nothing: only an admin bot is promised one.
	Undisclosed Membership = iota
	Inside
	// Outside is someone who has left or never joined. They may still read a public
	// group, press its buttons, and comment under its channel's posts.
	Outside
	// Expelled is someone whom an admin has removed.
	Expelled
)
