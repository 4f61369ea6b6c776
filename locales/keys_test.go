package locales_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slovoboy/game"
	"slovoboy/game/balance/audit"
	"slovoboy/game/lang"
	"slovoboy/game/perk"
)

func names[T interface {
	~uint8
	fmt.Stringer
}](first, count T) (list []string) {
	for value := first; value < count; value++ {
		list = append(list, value.String())
	}
	return list
}

// families lists the keys that code builds from an enumeration, by their head.
func families(t *testing.T) map[string][]string {
	kinds, stats := names(0, game.KindCount), names(0, game.StatCount)
	titles, voices := names(0, game.TitleCount), names(0, game.VoiceCount)
	types := []string{"undead", "beast", "demon", "other"}
	byHead := map[string][]string{
		"league.rank.":  strings.Fields("0 1 2 3 4 5 6 7 8 9"),
		"boss.day.":     strings.Fields("Monday Tuesday Wednesday Thursday Friday Saturday Sunday"),
		"card.monster.": names(0, game.RankCount),
		"kind.":         kinds, "media.": kinds, "weakness.": kinds, "book.fears.": kinds,
		"amount.": append(names(game.KindText+1, game.KindCount), "hits", "victories"),
		"stat.":   stats, "bonus.": stats,
		"title.": titles, "deed.": titles,
		"voice.": voices, "voice.about_": voices,
		"type.": types, "slayer.": types,
		"fired.":  names(0, perk.EffectCount),
		"flow.":   names(0, game.FlowCount),
		"slot.":   names(0, game.SlotCount),
		"rarity.": names(0, game.RarityCount),
		"weapon.": names(0, game.StyleCount),
	}
	measures := []audit.Measure{audit.Hits, audit.Health, audit.Wins, audit.Earned, audit.Spent}
	for kind := range game.KindCount {
		measures = append(measures, audit.Share(kind))
	}
	for _, measure := range measures {
		byHead["measure."] = append(byHead["measure."], string(measure))
	}
	// Refusals are read from their declarations, so that a new one needs a message.
	for _, refusal := range stringsIn(t, "../game/refusal.go") {
		r := game.Refusal(refusal)
		forging := strings.Contains(refusal, "affix") || r == game.UnknownBase || r == game.UnknownUnique
		if forging {
			byHead["forge."] = append(byHead["forge."], refusal)
		}
		if slices.Contains([]game.Refusal{game.Paused, game.Forwarded, game.Repeated, game.NoSwing, game.Out, game.Stunned}, r) {
			byHead["miss."] = append(byHead["miss."], refusal)
		}
		if !forging && r != game.Forwarded && r != game.Repeated && !strings.Contains(refusal, " ") {
			byHead["refusal."] = append(byHead["refusal."], refusal)
		}
	}
	return byHead
}

func inspect(t *testing.T, path string, visit func(ast.Node)) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		visit(node)
	}
}

func literal(node ast.Node) (string, bool) {
	lit, ok := node.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}

func stringsIn(t *testing.T, path string) (list []string) {
	t.Helper()
	inspect(t, path, func(node ast.Node) {
		if text, ok := literal(node); ok {
			list = append(list, text)
		}
	})
	return list
}

// mentions is what the program's sources say that may be a key.
type mentions struct {
	// anywhere holds every string, and printed those that go straight to a printer.
	anywhere, printed map[string]string
}

func readMentions(t *testing.T) mentions {
	m := mentions{map[string]string{}, map[string]string{}}
	for _, root := range []string{".", "../bot", "../cmd"} {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "playground" { // Its page has words of its own.
				return fs.SkipDir
			}
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				inspect(t, path, func(node ast.Node) { m.note(path, node) })
			}
			if strings.HasSuffix(path, ".js") {
				return m.noteScript(path)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func (m mentions) note(path string, node ast.Node) {
	if text, ok := literal(node); ok {
		m.anywhere[text] = path
	}
	if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 {
		method, _ := call.Fun.(*ast.SelectorExpr)
		if key, ok := literal(call.Args[0]); ok && method != nil && fmt.Sprint(method.X) != "rich" && slices.Contains([]string{"Say", "Plain", "Notice"}, method.Sel.Name) {
			m.printed[key] = path
		}
	}
}

var scriptKey = regexp.MustCompile(`"(app\.[a-z_]+)"`)

// noteScript notes the keys that a script of the Mini App names.
func (m mentions) noteScript(path string) error {
	source, err := os.ReadFile(path)
	for _, match := range scriptKey.FindAllStringSubmatch(string(source), -1) {
		m.anywhere[match[1]], m.printed[match[1]] = path, path
	}
	return err
}

var (
	wholeKey = regexp.MustCompile(`^([a-z]+)(\.[a-z_]*[a-z])+$`)
	keyHead  = regexp.MustCompile(`^[a-z]+\.([a-z_.]*[._])?$`)
	fileName = regexp.MustCompile(`\.(png|json|csv|txt|db)$`)
)

func TestEveryKeyThatTheCodeNamesExists(t *testing.T) {
	messages, m := readMessages(t, lang.Russian.Code()), readMentions(t)
	topics := map[string]bool{}
	for key := range messages {
		topic, _, _ := strings.Cut(key, ".")
		topics[topic] = true
	}
	for text, path := range m.anywhere {
		match := wholeKey.FindStringSubmatch(text)
		if isKey := m.printed[text] != "" || match != nil && topics[match[1]] && !fileName.MatchString(text); isKey && messages[text] == nil {
			t.Errorf("%s names %s, which is missing", path, text)
		}
	}
	for head, tails := range families(t) {
		for _, tail := range tails {
			if messages[head+tail] == nil {
				t.Errorf("%s is missing", head+tail)
			}
		}
	}
}

// A key is in use if the code names it, or names its head and can add the rest:
// from the head's enumeration, or else from a string of its own.
func TestNoKeyIsUnused(t *testing.T) {
	m, byHead := readMentions(t), families(t)
	canAdd := func(head, tail string) bool {
		if tails, enumerated := byHead[head]; enumerated {
			return slices.Contains(tails, tail)
		}
		for text := range m.anywhere {
			if text == tail || strings.HasSuffix(text, "/"+tail) {
				return true
			}
		}
		return false
	}
	for key := range readMessages(t, lang.Russian.Code()) {
		used := m.anywhere[key] != ""
		for i := range key {
			head := key[:i]
			used = used || m.anywhere[head] != "" && keyHead.MatchString(head) && canAdd(head, key[i:])
		}
		if !used {
			t.Errorf("nothing prints %s", key)
		}
	}
}
