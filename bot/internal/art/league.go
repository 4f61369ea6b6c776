package art

import "strconv"

const (
	// topBanner is the highest rank that has a drawing of its own.
	topBanner = 9
	// The camp's green has room for two lines of pennants.
	pennantsInLine = 13
	maxPennants    = 2 * pennantsInLine
	greenHeight    = 64
)

// Honours are what a company has won in the league.
type Honours struct{ Rank, Pennants int }

// Banner returns a square picture of a rank's banner. Ranks count from 0.
func Banner(rank int) Picture { return sticker(banner(rank)) }

func banner(rank int) element {
	return drawing("banners/" + strconv.Itoa(min(max(rank, 0), topBanner)))
}

// green is the strip of the camp where the banner flies, with the pennants beside it.
func (h Honours) green() element {
	green := group(drawing("camp/green"), banner(h.Rank).at(7, 0, 0.62))
	for i := range min(h.Pennants, maxPennants) {
		y, place := float64(8+i/pennantsInLine*28), i%pennantsInLine
		if place == 0 {
			green.children = append(green.children, drawing("camp/pennant-line").at(74, y, 1))
		}
		green.children = append(green.children, drawing("camp/pennant").tinted(bannerColours[i%len(bannerColours)]).at(float64(87+place*17), y, 1))
	}
	return green
}
