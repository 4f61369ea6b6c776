package art

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"slovoboy/content"
)

func TestEverythingShippedHasItsOwnDrawing(t *testing.T) {
	shipped := content.Shipped()
	var names []string
	for _, enemy := range shipped.Enemies {
		names = append(names, "monsters/"+enemy.Type)
	}
	for _, base := range shipped.Bases {
		names = append(names, "items/"+Item{Base: base.Key}.noun())
	}
	for _, unique := range shipped.Uniques {
		names = append(names, "uniques/"+unique.Key)
	}
	for _, word := range shipped.ShadeWords {
		switch {
		case usualBodies[word.Habit] != "":
			names = append(names, "shades/"+word.Key, "shade-talk/"+word.Habit)
		case firstDrawn("shade-hats/"+word.Habit) != "":
			names = append(names, "shade-hours/"+word.Habit)
		default:
			names = append(names, "shade-loves/"+word.Habit, "shade-fears/"+word.Habit)
		}
	}
	for i := range shipped.Acts {
		names = append(names, fmt.Sprint("scenes/", i+1))
	}
	for _, name := range names {
		if firstDrawn(name) == "" {
			t.Errorf("drawings/%s.svg is missing", name)
		}
	}
}

func TestAnUnknownKeyFallsBackStepByStep(t *testing.T) {
	const own = "an operator's own"
	for name, steps := range map[string][]Picture{
		"monster": {
			Portrait(Monster{"goose", "bird", "beast"}), Portrait(Monster{own, "bird", "beast"}),
			Portrait(Monster{own, own, "beast"}), Portrait(Monster{own, own, own}),
		},
		"item": {
			Icon(Item{Unique: "samovar", Base: "sabre-3", Slot: "weapon_1h"}), Icon(Item{Unique: own, Base: "sabre-3", Slot: "weapon_1h"}),
			Icon(Item{Base: own, WeaponType: "axe", Slot: "weapon_1h"}), Icon(Item{Base: own, Slot: "ring"}), Icon(Item{Base: own}),
		},
		"act":      {Scene(1), Scene(99)},
		"building": {Plot(Building{"smithy", 3}), Plot(Building{own, 3}), Plot(Building{own, 0})},
	} {
		seen := map[string]bool{}
		for i, picture := range steps {
			if seen[picture.Key()] || !bytes.Contains(picture.SVG(), []byte("<path")) {
				t.Errorf("step %d of the %s is blank, or repeats an earlier one", i, name)
			}
			seen[picture.Key()] = true
		}
	}
}

func TestAKeyNeverGetsIntoAPicture(t *testing.T) {
	const key = `"/><script>`
	for _, picture := range []Picture{
		Encounter(Monster{key, key, key}, -1), Icon(Item{key, key, -1, key, key}),
		Hero(key, []Item{{Base: key, Slot: "ring", Tier: 99}}), Camp([]Building{{key, 99}}, 1000, 1000, &Honours{1000, 1000}),
	} {
		if bytes.Contains(picture.SVG(), []byte("script")) {
			t.Errorf("the key is in %s", picture.SVG())
		}
	}
}

func TestTheCampShowsEachFinishedJourney(t *testing.T) {
	seen := map[string]bool{}
	for journeys := range maxTrophies + 1 {
		seen[Camp(nil, 0, journeys, nil).Key()] = true
	}
	if len(seen) != maxTrophies+1 {
		t.Errorf("%d counts of journeys give %d pictures", maxTrophies+1, len(seen))
	}
}

func TestTheCampShowsItsRankAndEachPennant(t *testing.T) {
	all := []*Honours{nil, {0, 1}, {0, 2}, {0, maxPennants}}
	for rank := range topBanner + 1 {
		all = append(all, &Honours{Rank: rank})
	}
	seen := map[string]bool{}
	for _, honours := range all {
		seen[Camp(nil, 0, 0, honours).Key()] = true
	}
	if len(seen) != len(all) {
		t.Errorf("%d camps make %d pictures", len(all), len(seen))
	}
}

func TestEachLevelOfABuildingLooksDifferent(t *testing.T) {
	seen := map[string]Building{}
	for _, key := range campKeys {
		for level := 1; level <= maxLevel; level++ {
			building := Building{key, level}
			if twin, ok := seen[Plot(building).Key()]; ok {
				t.Errorf("%v looks like %v", building, twin)
			}
			seen[Plot(building).Key()] = building
		}
	}
}

func TestEveryPictureRendersToSomethingVisible(t *testing.T) {
	const width = 24
	for sheet, exhibits := range gallery() {
		for _, e := range exhibits {
			pixels, opaque := rendered(t, e.Picture, width).Pix, 0
			for alpha := 3; alpha < len(pixels); alpha += 4 {
				opaque += int(pixels[alpha] / 128)
			}
			if opaque < width*width/10 {
				t.Errorf("%s %s covers only %d pixels", sheet, e.name, opaque)
			}
		}
	}
}

func TestAPhotoHasTheWidthThatTelegramKeeps(t *testing.T) {
	photo, err := Encounter(Monster{Key: "koschei"}, 3).PNG()
	if err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(photo)); err != nil || size.Width != 1280 || size.Height != 800 {
		t.Errorf("the photo is %d by %d: %v", size.Width, size.Height, err)
	}
}

func TestADrawingOutsideTheSubsetIsRefused(t *testing.T) {
	for shapes, cause := range map[string]string{
		`<script/>`:              "script is not allowed",
		`<path onload="x"/>`:     "onload is not allowed",
		`<use href="#missing"/>`: "there is no parts/missing",
		`<use href="#loop"/>`:    "uses itself",
	} {
		_, err := loadDrawings(fstest.MapFS{"drawings/parts/loop.svg": {Data: []byte("<svg>" + shapes + "</svg>")}})
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", shapes, err)
		}
	}
}
