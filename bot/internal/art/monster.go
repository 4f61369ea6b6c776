package art

import "strconv"

// The size of a scene. Its middle square is left clear for a figure.
const (
	sceneWidth  = 320
	sceneHeight = 200
)

// Monster names a monster by three columns of the enemies table.
type Monster struct {
	Key       string // type, such as "goose"
	Archetype string // archetype, such as "bird"
	Type      string // monster_type, such as "beast"
}

func (m Monster) figure() element {
	return drawing("monsters/"+m.Key, "archetypes/"+m.Archetype, "types/"+m.Type, "fallbacks/monster")
}

// Portrait returns a square picture of the monster with no background. A
// monster without its own drawing gets its archetype's, or else its type's.
func Portrait(m Monster) Picture { return sticker(m.figure()) }

// Scene returns the landscape of an act, 8 wide by 5 high. An act without its
// own drawing gets an open road.
func Scene(act int) Picture { return newPicture(sceneWidth, sceneHeight, landscape(act)) }

// Ending returns the picture of a journey's end.
func Ending() Picture { return newPicture(sceneWidth, sceneHeight, drawing("scenes/ending")) }

// Encounter returns the monster standing in the scene of an act.
func Encounter(m Monster, act int) Picture { return inScene(landscape(act), bordered(m.figure())) }

func landscape(act int) element { return drawing("scenes/"+strconv.Itoa(act), "fallbacks/scene") }

func inScene(backdrop, figure element) Picture {
	const scale, top = 1.7, 18
	return newPicture(sceneWidth, sceneHeight, backdrop, figure.at((sceneWidth-figureSize*scale)/2, top, scale))
}
