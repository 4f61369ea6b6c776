package chat

// Action is the first release's name for [ButtonData].
//
// Deprecated: Use [ButtonData].
type Action = ButtonData

// ParseAction is the first release's name for [ParseButtonData].
//
// Deprecated: Use [ParseButtonData].
func ParseAction(data string) (ButtonData, bool) { return ParseButtonData(data) }

// Refusal is the first release's name for [APIError].
//
// Deprecated: Use [APIError].
type Refusal = APIError
