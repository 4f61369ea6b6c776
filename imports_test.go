package slovoboy_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// arrows are the packages that each one may import, with whatever those may
// import in turn. The programs in cmd may import anything. A package that is
// missing here fails the test, so that each new one is given its place.
var arrows = map[string][]string{
	"game/formula":          {},
	"game/lang":             {},
	"game/perk":             {"game/formula", "game/lang"},
	"game/talk":             {},
	"game/danger":           {},
	"game/ballot":           {},
	"game/camp":             {"game/ballot", "game/perk"},
	"game/road":             {"game/ballot", "game/perk"},
	"game/award":            {"game/perk"},
	"game/audience":         {"game/perk"},
	"game/league":           {"game/lang"},
	"game/story":            {"game/league"},
	"game/chronicle":        {"game/award", "game/story"},
	"game":                  {"game/talk", "game/danger", "game/camp", "game/road", "game/chronicle", "game/audience"},
	"game/action":           {"game"},
	"game/balance":          {"game"},
	"game/balance/audit":    {"game/balance", "game/balance/career"},
	"game/balance/career":   {"game/balance"},
	"game/balance/year":     {"game/action", "game/balance"},
	"game/balance/rivalry":  {"game/balance/year"},
	"game/balance/worth":    {"game/balance", "game/balance/year"},
	"content/workbook":      {"content"},
	"game/balance/playtest": {},
	"locales/russian":       {},
	"locales":               {"game", "locales/russian", "locales/rich"},
	"locales/rich":          {},
	"content":               {"content/translation"},
	"content/translation":   {"locales"},
	"internal/setting":      {},
	"internal/ctxtime":      {},
	"migrations":            {},
	"storage":               {"game", "migrations", "internal/setting", "internal/ctxtime"},
	"storage/storagetest":   {"storage"},
	"content/publish":       {"content", "storage"},
	"bot/chat":              {"locales/rich"},
	"bot/internal/art":      {},
	"bot/telegram":          {"bot/chat", "internal/ctxtime"},
	"bot/screen":            {"game/action", "locales", "bot/chat", "bot/internal/picture"},
	"bot/report":            {"game/balance/audit", "game/balance/worth", "locales", "internal/chart"},
	"internal/chart":        {"game/balance", "locales"},
	"bot/command":           {"bot/screen", "storage", "game/balance"},
	"bot/outbox":            {"storage", "bot/chat", "bot/internal/art"},
	"bot/jobs":              {"bot/command", "bot/report", "content/publish", "content/workbook"},
	"bot":                   {"bot/command", "content/publish"},
	"bot/internal/picture":  {"game", "bot/internal/art"},
	"bot/internal/app":      {"bot/command"},
	"bot/internal/doctor":   {"bot/telegram", "content/publish"},
	"bot/service":           {"bot/internal/doctor", "bot/internal/app", "bot", "bot/jobs", "bot/outbox", "bot/telegram"},
	"bot/botapi":            {},
	"bot/playground":        {"bot/botapi"},
}

// keepers are the only packages, with those below them, that may import a library.
var keepers = map[string]string{
	"github.com/go-telegram/bot": "bot/telegram",
	"github.com/jackc/pgx":       "storage",
	"modernc.org/sqlite":         "storage",
	"github.com/xuri/excelize":   "content/workbook",
	"database/sql":               "storage",
	"github.com/expr-lang/expr":  "game/formula",
	"gonum.org/v1/plot":          "internal/chart",
}

// impure is what the rules and the screens must do without.
var impure = []string{"os", "io/fs", "net", "log", "crypto/rand", "math/rand", "github.com/rs/zerolog"}

func mayImport(from, to string) bool {
	return slices.ContainsFunc(arrows[from], func(next string) bool { return next == to || mayImport(next, to) })
}

func under(name, root string) bool { return name == root || strings.HasPrefix(name, root+"/") }

// imports returns what each package's own code, not its tests, imports.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	found := map[string][]string{}
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		pkg := path.Dir(filepath.ToSlash(name))
		list := found[pkg]
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			list = append(list, imported)
		}
		found[pkg] = list
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestImportsFollowTheArrows(t *testing.T) {
	all := imports(t)
	for pkg := range arrows {
		if _, exists := all[pkg]; !exists {
			t.Errorf("%s has arrows, but no code", pkg)
		}
	}
	for _, pkg := range slices.Sorted(maps.Keys(all)) {
		_, placed := arrows[pkg]
		if !placed && !under(pkg, "cmd") {
			t.Errorf("%s has no place among the arrows", pkg)
		}
		pure := under(pkg, "game") || pkg == "bot/screen"
		for _, imported := range all[pkg] {
			if own, ok := strings.CutPrefix(imported, "slovoboy/"); ok && placed && !mayImport(pkg, own) {
				t.Errorf("%s must not import %s", pkg, own)
			}
			for library, keeper := range keepers {
				if under(imported, library) && !under(pkg, keeper) {
					t.Errorf("%s imports %s, which is for %s alone", pkg, imported, keeper)
				}
			}
			if pure && imported != "math/rand/v2" && slices.ContainsFunc(impure, func(root string) bool { return under(imported, root) }) {
				t.Errorf("%s must do no I/O, but imports %s", pkg, imported)
			}
			if imported == "C" {
				t.Errorf("%s uses cgo", pkg)
			}
		}
	}
}

// The charts' library brings megabytes of fonts and a PDF writer.
func TestBalancesimCarriesNoCharts(t *testing.T) {
	for _, imported := range imports(t)["cmd/balancesim"] {
		if own := strings.TrimPrefix(imported, "slovoboy/"); own == "internal/chart" || own == "cmd/internal/terminal" || mayImport(own, "internal/chart") {
			t.Errorf("balancesim imports %s", own)
		}
	}
}
