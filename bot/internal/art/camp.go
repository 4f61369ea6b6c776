package art

import "strconv"

// What the camp's picture has room for. Anything beyond is left out.
const (
	maxBuildings = 12
	maxBanners   = 24
	maxTrophies  = 12
	maxLevel     = 12
)

// The camp's plots stand in rows under the sky, and each row adds to its height.
const (
	plotsInRow = 3
	rowHeight  = 92
	skyHeight  = 44
	roadHeight = 36
)

var bannerColours = [...]string{"#e8504a", "#4a86e0", "#ffcc45", "#56ab5a", "#9466d6", "#f7933b", "#45c0b0"}

// Building is one of the camp's buildings. At level 0 it is an empty plot.
type Building struct {
	Key   string
	Level int
}

// Camp returns the camp with a banner for each season that it has seen, and by the
// road below a trophy for each finished journey. The buildings fill the plots in
// order, three to a row, so pass those at level 0 too. It shows up to 12 buildings,
// 24 banners and 12 trophies. Honours are nil before a first mark.
func Camp(buildings []Building, banners, journeys int, honours *Honours) Picture {
	buildings = buildings[:min(len(buildings), maxBuildings)]
	rows := max(2, (len(buildings)+plotsInRow-1)/plotsInRow)
	layers := []element{drawing("camp/ground"), bannerLine(min(banners, maxBanners))}
	for i, building := range buildings {
		column, row := i%plotsInRow, i/plotsInRow
		layers = append(layers, building.figure().at(float64(11+column*103), float64(skyHeight-10+row*rowHeight), 0.92))
	}
	height := skyHeight + rows*rowHeight
	if honours != nil {
		layers = append(layers, honours.green().at(0, float64(height), 1))
		height += greenHeight
	}
	if journeys > 0 {
		layers = append(layers, trophies(min(journeys, maxTrophies)).at(0, float64(height), 1))
		height += roadHeight
	}
	return newPicture(sceneWidth, height, layers...)
}

func trophies(count int) element {
	road := group(drawing("camp/road"))
	for i := range count {
		road.children = append(road.children, drawing("camp/trophy").at(spread(i, count, 26)+sceneWidth/2, 31, 1))
	}
	return road
}

// Finished returns one building close up, to announce its new level.
func Finished(b Building) Picture { return inScene(drawing("camp/celebration"), bordered(b.figure())) }

// Plot returns a square picture of one building with no background.
func Plot(b Building) Picture { return sticker(b.figure()) }

// figure shows the highest stage that the level has reached, with a lamp for
// each level, so that the levels between two stages differ too.
func (b Building) figure() element {
	level := min(b.Level, maxLevel)
	if level <= 0 {
		return drawing("camp/plot")
	}
	var stages []string
	for _, key := range []string{b.Key, "house"} {
		for from := level; from >= 1; from-- {
			stages = append(stages, "buildings/"+key+"-"+strconv.Itoa(from))
		}
	}
	figure := group(drawing("camp/yard"), drawing(stages...))
	for i := range level {
		figure.children = append(figure.children, drawing("camp/lamp").at(spread(i, level, 7)+figureSize/2, 95, 1))
	}
	return figure
}

func bannerLine(count int) element {
	if count <= 0 {
		return group()
	}
	line := group(drawing("camp/rope"))
	step := min(24, float64(sceneWidth-16)/float64(count))
	for i := range count {
		banner := drawing("camp/banner").tinted(bannerColours[i%len(bannerColours)])
		line.children = append(line.children, banner.at(spread(i, count, step)+sceneWidth/2, 6, min(1, step/18)))
	}
	return line
}

// spread returns the offset of thing i from the middle of a row of count things.
func spread(i, count int, step float64) float64 { return (float64(i) - float64(count-1)/2) * step }
