package art

import (
	"strconv"
	"strings"
)

// Shade names the parts of a chat's portrait as a monster.
type Shade struct {
	Body   string // word_key of its noun, such as "hydra"
	Manner string // "solo", "chatter" or "choir"
	Hours  string // "morning", "day", "evening", "night" or "always"
	// Favourite and Weakness are kinds of message, such as "sticker".
	Favourite, Weakness string
	// Look chooses its colour and its face.
	Look int
}

// String returns what [ParseShade] reads.
func (s Shade) String() string {
	return strings.Join([]string{s.Body, s.Manner, s.Hours, s.Favourite, s.Weakness, strconv.Itoa(s.Look)}, ",")
}

// ParseShade takes any text. A part that is missing or makes no sense is left out of the picture.
func ParseShade(text string) Shade {
	var f [6]string
	copy(f[:], strings.Split(text, ","))
	look, _ := strconv.Atoi(f[5])
	return Shade{f[0], f[1], f[2], f[3], f[4], max(0, look)}
}

var shadeColours = []string{"#9b7fe0", "#5fc4b0", "#f08aa8", "#7fb2f0", "#a4cf5c", "#f5a259", "#b9b4cf", "#e8cf62"}

const shadeFaces = 5

// usualBodies stand in for a noun that has no drawing.
var usualBodies = map[string]string{"solo": "ghost", "chatter": "beast", "choir": "hydra"}

// figure is a body with a face, a hat for its hours and its favourite kind in hand. Every
// body has its face, its crown and its hand at the same places, so any part fits any other.
func (s Shade) figure() element {
	return group(
		drawing("shades/"+s.Body, "shades/"+usualBodies[s.Manner], "shades/beast"),
		drawing("shade-faces/"+strconv.Itoa(s.Look/len(shadeColours)%shadeFaces)),
		drawing("shade-hats/"+s.Hours),
		drawing("shade-loves/"+s.Favourite),
	).tinted(shadeColours[s.Look%len(shadeColours)])
}

// Portrait returns a square picture of the shade with no background.
func (s Shade) Portrait() Picture { return sticker(s.figure()) }

// Scene returns the shade at its hours, between its way of talking and the thing that it fears.
func (s Shade) Scene() Picture {
	backdrop := group(
		drawing("shade-hours/"+s.Hours, "fallbacks/scene"),
		drawing("shade-talk/"+s.Manner).at(8, 34, 1),
		bordered(drawing("shade-fears/"+s.Weakness)).at(250, 128, 1),
	)
	return inScene(backdrop, bordered(s.figure()))
}
