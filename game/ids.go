package game

// ChatID names a chat. A private chat has the id of its person.
type ChatID int64

// UserID names a person, who has one hero in each chat.
type UserID int64

// Gold is an amount of money.
type Gold int64
