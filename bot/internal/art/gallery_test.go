package art

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

var (
	sheetsFolder = flag.String("sheets", "", "write contact sheets into this `folder`")
	sheetsSize   = flag.Int("size", 96, "the width of a portrait on a contact sheet, in `pixels`")
)

var (
	campKeys = []string{"lodge", "tower", "inn", "smithy", "kitchen", "market"}
	callings = []string{"", "text", "link", "sticker", "photo", "audio"}
)

type exhibit struct {
	name string
	Picture
}

// keysIn lists the drawings of a folder.
func keysIn(folder string) []string {
	var keys []string
	for _, name := range slices.Sorted(maps.Keys(drawings())) {
		if key, ok := strings.CutPrefix(name, folder+"/"); ok {
			keys = append(keys, key)
		}
	}
	return keys
}

func campAt(levels ...int) []Building {
	var buildings []Building
	for i, level := range levels {
		buildings = append(buildings, Building{campKeys[i%len(campKeys)], level})
	}
	return buildings
}

// gallery shows every drawing at least once, by the name of its contact sheet.
func gallery() map[string][]exhibit {
	sheets := map[string][]exhibit{}
	add := func(sheet, name string, p Picture) { sheets[sheet] = append(sheets[sheet], exhibit{name, p}) }
	for _, key := range keysIn("monsters") {
		add("monsters", key, Portrait(Monster{Key: key}))
	}
	for _, key := range keysIn("archetypes") {
		add("fallbacks", key, Portrait(Monster{Archetype: key}))
	}
	for _, key := range append(keysIn("types"), "any") {
		add("fallbacks", key, Portrait(Monster{Type: key}))
	}
	for _, key := range keysIn("weapons") {
		add("fallbacks", key, Icon(Item{WeaponType: key}))
	}
	for _, key := range append(keysIn("slots"), "any") {
		add("fallbacks", key, Icon(Item{Slot: key}))
	}
	for i, key := range keysIn("items") {
		add("items", key, Icon(Item{Base: key, Tier: i%10 + 1}))
	}
	for tier := 1; tier <= 10; tier++ {
		add("items", fmt.Sprint("tier ", tier), Icon(Item{Base: "axe", Tier: tier}))
	}
	for _, key := range keysIn("uniques") {
		add("uniques", key, Icon(Item{Unique: key}))
	}
	for i, calling := range callings {
		add("heroes", calling, Hero(calling, nil))
		for j, gear := range outfits(i*2 + 1) {
			add("heroes", fmt.Sprint(calling, " ", j+1), Hero(calling, gear))
		}
	}
	for _, key := range keysIn("worn") {
		add("heroes", key, Hero("", []Item{{Unique: key, Base: key, Slot: "costume", Tier: 5}}))
	}
	for _, key := range append(campKeys, "other") {
		for _, level := range []int{0, 1, 2, 3, 5, 8, 12} {
			add("buildings", fmt.Sprint(key, " ", level), Plot(Building{key, level}))
		}
	}
	for i, boss := range []string{"nightingale", "vodyanoy", "koschei", "gorynych", "great_silence", "other"} {
		add("scenes", fmt.Sprint("act ", i+1), Scene(i+1))
		add("scenes", boss, Encounter(Monster{Key: boss}, i+1))
	}
	add("heroes", "emblem", Emblem())
	add("scenes", "ending", Ending())
	add("camps", "new", Camp(campAt(0, 0, 0, 0, 0, 0), 0, 0, nil))
	add("camps", "young", Camp(campAt(1, 3, 0, 2, 4, 1), 1, 0, &Honours{}))
	add("camps", "grown", Camp(campAt(5, 8, 7, 9, 5, 6), 5, 1, &Honours{4, 6}))
	add("camps", "complete", Camp(campAt(12, 12, 12, 12, 12, 12), maxBanners, 3, &Honours{7, 17}))
	add("camps", "finished", Finished(Building{"smithy", 8}))
	add("camps", "largest", Camp(campAt(slices.Repeat([]int{maxLevel}, maxBuildings)...), maxBanners, maxTrophies, &Honours{topBanner, maxPennants}))
	for rank := range topBanner + 1 {
		add("banners", fmt.Sprint("rank ", rank), Banner(rank))
	}
	for i, s := range hundredShades() {
		add("shades", s.Body, s.Portrait())
		if i < 15 {
			add("lairs", s.Body, s.Scene())
		}
	}
	return sheets
}

// hundredShades has each part several times, and the first fifteen have all of a scene's.
func hundredShades() (shades []Shade) {
	bodies, hours, manners, kinds := keysIn("shades"), keysIn("shade-hats"), keysIn("shade-talk"), keysIn("shade-loves")
	for i := range 100 {
		turn := i / len(bodies)
		shades = append(shades, Shade{
			Body: bodies[i%len(bodies)], Manner: manners[i%len(manners)], Hours: hours[(i+turn)%len(hours)],
			Favourite: kinds[(i+i/5)%len(kinds)], Weakness: kinds[(i+i/5+2)%len(kinds)], Look: i * 11,
		})
	}
	return shades
}

func outfits(tier int) [][]Item {
	item := func(base, slot string) Item { return Item{Base: base, Slot: slot, Tier: tier} }
	return [][]Item{
		{item("sword", "weapon_1h"), item("offhand", "offhand"), item("plate", "costume")},
		{item("staff", "weapon_2h"), item("robe", "costume"), item("beads", "amulet"), item("ring", "ring")},
		{item("bow", "weapon_2h"), item("costume", "costume"), item("amulet", "amulet")},
		{item("axe", "weapon_1h"), item("pan", "offhand"), item("signet", "ring")},
	}
}

func TestWriteContactSheets(t *testing.T) {
	if *sheetsFolder == "" {
		t.Skip("pass -sheets FOLDER to write contact sheets")
	}
	if err := os.MkdirAll(*sheetsFolder, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, exhibits := range gallery() {
		writePNG(t, name+"-light.png", contactSheet(t, exhibits, color.Gray{Y: 0xf4}, color.Black))
		writePNG(t, name+"-dark.png", contactSheet(t, exhibits, color.Gray{Y: 0x1c}, color.White))
	}
}

func contactSheet(t *testing.T, exhibits []exhibit, paper, pen color.Color) image.Image {
	const sheetWidth, gap = 1400, 20
	width, height := *sheetsSize*exhibits[0].width/(figureSize+2*figureMargin), 0
	for _, e := range exhibits {
		height = max(height, width*e.height/e.width)
	}
	columns := max(1, sheetWidth/(width+gap))
	rows := (len(exhibits) + columns - 1) / columns
	sheet := image.NewRGBA(image.Rect(0, 0, columns*(width+gap), rows*(height+gap)))
	draw.Draw(sheet, sheet.Bounds(), image.NewUniform(paper), image.Point{}, draw.Src)
	label := font.Drawer{Dst: sheet, Src: image.NewUniform(pen), Face: basicfont.Face7x13}
	for i, e := range exhibits {
		pixels := rendered(t, e.Picture, width)
		corner := image.Pt(i%columns*(width+gap)+gap/2, i/columns*(height+gap))
		draw.Draw(sheet, pixels.Bounds().Add(corner), pixels, image.Point{}, draw.Over)
		label.Dot = fixed.P(corner.X, corner.Y+pixels.Bounds().Dy()+12)
		label.DrawString(e.name)
	}
	return sheet
}

func rendered(t *testing.T, p Picture, width int) *image.RGBA {
	t.Helper()
	pixels, err := p.render(width)
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

func writePNG(t *testing.T, name string, sheet image.Image) {
	file, err := os.Create(filepath.Join(*sheetsFolder, name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, sheet); err != nil {
		t.Fatal(err)
	}
}
