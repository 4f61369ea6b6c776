package playtest

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"slovoboy/game"
)

// circle is a group with habits of its own, who press no buttons.
type circle struct {
	*game.Scene
	dice    *rand.Rand
	people  []*game.Owner
	mix     game.Mix
	peak    float64
	replies float64
	said    game.Fingerprint
	// elites counts the fights with them, and eliteHits their hits.
	elites, eliteHits int
}

// newCircle makes a group of 2 to 12. With a spread of 1, the weight of each kind strays from the
// usual by a factor of e, the busiest hour from 17:00 by six, and replies from a fifth by 15 points.
func newCircle(number int, spread float64) *circle {
	dice := rand.New(rand.NewPCG(seed, uint64(number)))
	c := &circle{dice: dice, peak: 17 + 6*spread*dice.NormFloat64(), replies: 0.2 + 0.15*spread*dice.NormFloat64()}
	c.Scene = &game.Scene{Catalogue: shipped(), Chat: new(game.Chat), Dice: game.NewDice(seed, uint64(number)), Zone: time.UTC}
	c.Advance(midnight)
	for kind, weight := range shipped().Settings.UsualMix {
		c.mix[kind] = weight * math.Exp(spread*dice.NormFloat64())
	}
	for user := range 2 + dice.IntN(11) {
		c.people = append(c.people, c.Owner(c.NewHero(game.UserID(user+1), "")))
	}
	return c
}

func (c *circle) say() {
	total := 0.0
	for _, weight := range c.mix {
		total += weight
	}
	c.said++
	msg, left := game.Message{Content: c.said}, total*c.dice.Float64()
	for ; msg.Kind < game.KindCount-1 && left >= c.mix[msg.Kind]; msg.Kind++ {
		left -= c.mix[msg.Kind]
	}
	speaker := c.dice.IntN(len(c.people))
	if c.dice.Float64() < c.replies {
		msg.ReplyTo = c.people[(speaker+1)%len(c.people)].Hero.User
	}
	c.Advance(c.Now.Add(30))
	turn := c.Strike(c.people[speaker].Hero, msg)
	c.people[speaker].Finish(turn)
	if fight := turn.Ended; fight != nil && fight.Rank == game.Elite && fight.Enemy != game.ShadeSlug {
		c.elites, c.eliteHits = c.elites+1, c.eliteHits+fight.Turns()
	}
}

// talk plays days of about 60 messages, most of them within three hours of the busiest.
func (c *circle) talk(days int) {
	for range days {
		begins := c.Chat.Day.Ends
		for hour := range 24 {
			away := math.Abs(math.Remainder(float64(hour)-c.peak, 24))
			c.Advance(begins.Add(game.Seconds(hour * 60 * 60)))
			for range int(8*math.Exp(-away*away/18) + c.dice.Float64()) {
				c.say()
			}
		}
	}
}

// percentAlike returns how many of a hundred pairs of shades agree in something.
func percentAlike[T comparable](shades []*game.Shade, of func(*game.Shade) T) float64 {
	seen, pairs := map[T]int{}, 0
	for _, s := range shades {
		pairs += seen[of(s)]
		seen[of(s)]++
	}
	return 200 * float64(pairs) / float64(len(shades)*(len(shades)-1))
}

func TestAShadeIsOurs(t *testing.T) {
	t.Parallel()
	for _, spread := range []float64{1, 0.3} {
		var shades []*game.Shade
		for number := range trials(100) {
			c := newCircle(number, spread)
			c.talk(8)
			shades = append(shades, shipped().Shade(c.Chat))
		}
		name := percentAlike(shades, func(s *game.Shade) game.ShadeName { return s.Name })
		whole := percentAlike(shades, func(s *game.Shade) game.Shade { return game.Shade{Habits: s.Habits, Name: s.Name, Look: s.Look} })
		habits := percentAlike(shades, func(s *game.Shade) game.Habits { return s.Habits })
		t.Logf("spread %.1f: of all pairs %.3f%% share name and portrait, %.2f%% the name, and %.2f%% all four habits", spread, whole, name, habits)
		if name >= 2 {
			t.Errorf("with a spread of %.1f, %.2f%% of pairs have one name", spread, name)
		}
	}
}

func TestAShadeIsEasyForNewcomersAndOtherwiseAnElite(t *testing.T) {
	t.Parallel()
	var homes []*game.Shade
	for number := range 20 {
		c := newCircle(number, 1)
		c.talk(8)
		homes = append(homes, shipped().Shade(c.Chat))
	}
	for _, days := range []int{0, 29} {
		fights, won, hits, elites, eliteHits := trials(50), 0, 0, 0, 0
		for number := range fights {
			c := newCircle(number, 1)
			c.talk(days)
			c.Advance(c.Now.Add(1))
			if err := c.TakeShade(game.Guest{Shade: *homes[number%len(homes)], Link: 1}); err != nil {
				t.Fatal(err)
			}
			for c.Chat.Guests.Present != nil {
				c.say()
			}
			elites, eliteHits = elites+c.elites, eliteHits+c.eliteHits
			if hits += c.Chat.Ending.Turns; c.Chat.Ending.Won {
				won++
			}
		}
		length, elite := float64(hits)/float64(fights), float64(eliteHits)/float64(max(1, elites))
		t.Logf("after %d days a group wins %d of %d, in %.1f hits; its elites have taken %.1f", days, won, fights, length, elite)
		if days == 0 && (won < fights || length > 25) || days > 0 && length > 1.1*elite {
			t.Error("the fight is too hard")
		}
	}
}
