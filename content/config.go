package content

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Besides settings, runtime_config holds lists of stats under these prefixes.
const archetypePrefix, traitPrefix = "archetype.", "trait."

const longestNote = 1000

// isConfigKey reports whether runtime_config may hold the key.
func isConfigKey(key string) bool {
	_, isSetting := settingTypes()[key]
	return isSetting || strings.HasPrefix(key, archetypePrefix) || strings.HasPrefix(key, traitPrefix)
}

// retiredSettings are those that earlier releases had. A file may still hold them.
var retiredSettings = []string{
	"upgradeAfterDays", "upgradeGainPercent",
	"bossDrain", "bossRout", "bossRoutPercent", "bossRestVictories", "bossEverySeconds", "bossQuirks", "eliteQuirks",
	"uniqueSureSeconds", "strayChestSeconds", "strayChestHits", "sharpenSteps",
	"digestLeastHits",
}

func withoutRetired(config Table) Table {
	config.rows = slices.DeleteFunc(slices.Clone(config.rows), func(r row) bool { return slices.Contains(retiredSettings, config.key(r)) })
	// Earlier releases had another name for newspaperHour. A row with that has come from a file, so it is the newer.
	if i := slices.IndexFunc(config.rows, func(r row) bool { return config.key(r) == "digestHour" }); i >= 0 {
		hour := config.rows[i].with(configSchema.key, "newspaperHour")
		config.rows = append(slices.DeleteFunc(slices.Delete(config.rows, i, i+1), func(r row) bool { return config.key(r) == "newspaperHour" }), hour)
	}
	return config
}

// readConfig reads runtime_config. A key that it lacks takes the shipped value.
func (c *checker) readConfig() {
	c.archetypes, c.traits, c.settingRows = map[string]statList{}, map[string]statList{}, map[string]*cursor{}
	var keys []string
	readers := map[string]func(*cursor){}
	for _, s := range settingsOf(&c.content.Settings) {
		keys, readers[s.key] = append(keys, s.key), s.read
	}
	read := func(r *cursor) {
		r.checkNote()
		if name, ok := strings.CutPrefix(r.key(), archetypePrefix); ok && name != "" {
			c.archetypes[name] = r.statList("value", 0)
		} else if name, ok := strings.CutPrefix(r.key(), traitPrefix); ok && name != "" {
			c.traits[name] = r.statList("value", -mostStat)
			c.traitNames.add(name, 0)
		} else if read := readers[r.key()]; read != nil {
			read(r)
			c.settingRows[r.key()] = r
		} else if r.errors == 0 {
			r.fail("key", "%s", unknown("key", r.key(), keys))
		}
	}
	c.traitNames.partial = !c.each(configSchema, read)

	defaults := shippedTables().Get(configSchema)
	given := c.tables.Get(configSchema).byKey()
	for i, r := range defaults.rows {
		if own, ok := given[defaults.key(r)]; !ok || own.garbled {
			read(&cursor{checker: c, table: &defaults, row: &defaults.rows[i]})
		}
	}
	for _, key := range keys {
		if c.settingRows[key] == nil {
			c.failTable(configSchema, "key", "%s is missing, and has no shipped value; add it", key)
			return
		}
	}
	c.relateSettings()
}

func (r *cursor) checkNote() {
	switch note := r.cell("note"); {
	case note != "" && strings.Trim(note, "0123456789") == "":
		r.fail("note", "it is only digits, as when a decimal comma splits the value; write %s.%s as the value, or reword the note",
			clip(r.cell("value"), longestName), clip(note, longestName))
	case utf8.RuneCountInString(note) > longestNote || strings.ContainsRune(note, 0):
		r.fail("note", "it is too long, or holds a NUL character; keep it to %d plain characters", longestNote)
	}
}

// relateSettings checks what no setting's own bounds can.
func (c *checker) relateSettings() {
	s := &c.content.Settings
	c.require(s.ResalePercent+s.CharmDiscountPercent <= 100, "resalePercent", "charmDiscountPercent",
		"an item could be sold for more than it was bought; keep the sum of the two at 100 or less")
	c.require(s.GoalLeastHits <= s.GoalMostHits, "goalLeastHits", "goalMostHits", "the range is reversed; correct one, or swap them")
	c.require(s.BossLeastHits <= s.BossMostHits, "bossLeastHits", "bossMostHits", "the range is reversed; correct one, or swap them")
	c.require(s.PostCost <= s.PostCredit, "postCost", "postCredit", "no chat could afford a post; keep the cost within the credit")
	c.require(s.DuelStartPoints <= s.DuelPoints, "duelStartPoints", "duelPoints",
		"a duel would start with more points than one can hold; correct either")
	c.requireWeight("usualMix.text", s.UsualMix[:])
	c.requireWeight("rarityWeight.common", s.RarityWeight[:])

	total := 0.0
	for _, weight := range s.UsualMix {
		total += weight
	}
	for kind := range s.UsualMix {
		s.UsualMix[kind] /= total
	}
}

// require blames two settings for a rule that they break together.
func (c *checker) require(holds bool, first, second, problem string) {
	if a, b := c.settingRows[first], c.settingRows[second]; !holds && a.errors+b.errors == 0 {
		a.fail("value", "with %s at %s and %s at %s, %s", first, a.cell("value"), second, b.cell("value"), problem)
	}
}

func (c *checker) requireWeight(first string, weights []float64) {
	if r := c.settingRows[first]; r.errors == 0 && slices.Max(weights) == 0 {
		r.fail("value", "all the weights of this family are 0; raise one")
	}
}
