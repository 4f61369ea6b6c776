package storage

import (
	"encoding/hex"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math/bits"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slovoboy/game/lang"
)

// The files testdata/formatN/KIND.txt hold records as a release wrote them: a
// line of bytes, then a line for each field with the value that it must read as.
// They are never edited. A round trip cannot replace them, because it still
// passes when two fields swap places in both the writer and the reader.

var pin = flag.Bool("pin", false, "write specimens of the current record formats that have none yet; use it when releasing")

const bytesLine = "bytes "

// renamed gives the specimens' fields the names that they have in the code.
var renamed = strings.NewReplacer(
	".Gear.Hunts", ".Gear.OwnedSlayers",
	".Camp.Hunted", ".Camp.TodaysPrey",
	".Record.", ".Activity.",
	".Occasions.MoreFinds", ".Occasions.More",
)

// dropped matches the specimens' fields that are read past, as no rule needs them.
var dropped = regexp.MustCompile(`^\.Chat\.(Journey\.BossAfter|Monster\.Resolve\.Beat|Monster\.Threats)\b|\.(Fortune\.Since|Fortune\.Hits|Proceeds)\b|` +
	`^\.Chat\.(Digest|Today\.(Levels|Drops|Star\w*)|Monster\.Enemy\.(Greeting|Taunt|LastWords)|(Ending|Occasions\.Boss)\.Line)\b`)

func TestReleasedRecordsKeepTheirMeaning(t *testing.T) {
	checkPinned(t, "chat", chatRecord)
	checkPinned(t, "hero", heroRecord)
	checkPinned(t, "inventory", inventoryRecord)
	checkPinned(t, "fight", fightRecord)
	checkPinned(t, "report", reportRecord)
	checkPinned(t, "proposal", proposalRecord)
}

func checkPinned[T any](t *testing.T, name string, kind recordKind[T]) {
	t.Run(name, func(t *testing.T) {
		if *pin {
			writeSpecimens(t, name, kind)
		}
		paths, _ := filepath.Glob("testdata/format*/" + name + ".txt")
		if len(paths) == 0 {
			t.Fatal("this kind of record has no specimen")
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var read []string
			for line := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n") {
				if digits, isBytes := strings.CutPrefix(line, bytesLine); isBytes {
					data, err := hex.DecodeString(digits)
					if err != nil {
						t.Fatal(err)
					}
					read = fieldsRead(t, data, kind)
				} else if !slices.Contains(read, renamed.Replace(line)) && !dropped.MatchString(line) {
					t.Errorf("%s: the record no longer reads as %s", path, line)
				}
			}
		}
	})
}

// fieldsRead decodes a record, and lists its fields as "path = value".
func fieldsRead[T any](t *testing.T, data []byte, kind recordKind[T]) (lines []string) {
	value := new(T)
	if err := kind.decode(data, value); err != nil {
		t.Fatal(err)
	}
	eachField("", reflect.ValueOf(value).Elem(), false, func(path string, v reflect.Value) {
		lines = append(lines, fieldLine(path, v))
	})
	return lines
}

func fieldLine(path string, v reflect.Value) string {
	if v.CanUint() { // An enumeration prints as its name, which a specimen's number may not have.
		return fmt.Sprintf("%s = %d", path, v.Uint())
	}
	if v.Kind() == reflect.String {
		return fmt.Sprintf("%s = %s", path, v.String())
	}
	return fmt.Sprintf("%s = %v", path, v)
}

// eachField visits every number, string and bool. With grow set it first makes
// whatever a pointer or a slice lacks.
func eachField(path string, v reflect.Value, grow bool, visit func(string, reflect.Value)) {
	if text, isText := reflect.TypeAssert[*lang.Text](v.Addr()); isText {
		wordings := text.Wordings()
		for i, l := range lang.All() {
			visit(path+"."+strings.ToUpper(l.Code()), reflect.ValueOf(&wordings[i]).Elem())
		}
		*text = lang.NewText(wordings[:]...)
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		if grow {
			v.Set(reflect.New(v.Type().Elem()))
		}
		if !v.IsNil() {
			eachField(path, v.Elem(), grow, visit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() {
				eachField(path+"."+field.Name, v.Field(i), grow, visit)
			}
		}
	case reflect.Slice, reflect.Array:
		if grow && v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		for i := range v.Len() {
			eachField(fmt.Sprintf("%s[%d]", path, i), v.Index(i), grow, visit)
		}
	default:
		visit(path, v)
	}
}

// specimen returns a T whose numbers and strings all differ, and how many bools
// it has. Two bools cannot always differ, so the nth is set if n has the given
// bit: any two then differ in the specimen of some bit.
func specimen[T any](bit int) (value *T, bools int) {
	value = new(T)
	next, small := 1000, 0
	eachField("", reflect.ValueOf(value).Elem(), true, func(path string, v reflect.Value) {
		next++
		switch {
		case v.Kind() == reflect.Bool:
			bools++
			v.SetBool(bools>>bit&1 == 1)
		case v.Kind() == reflect.String:
			v.SetString(fmt.Sprintf("ж%d", next))
		case v.CanInt():
			v.SetInt(int64(next))
		case v.CanFloat():
			v.SetFloat(float64(next) + 0.25)
		case strings.HasPrefix(path, ".Worn[") && strings.HasSuffix(path, ".Slot"):
			v.SetUint(uint64(path[len(".Worn[")] - '0')) // Any other would be damage.
		default:
			small++
			v.SetUint(uint64(10 + small%240))
		}
	})
	return value, bools
}

func writeSpecimens[T any](t *testing.T, name string, kind recordKind[T]) {
	path := fmt.Sprintf("testdata/format%d/%s.txt", kind.format, name)
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return
	}
	var lines []string
	_, bools := specimen[T](0)
	for bit := range max(1, bits.Len(uint(bools))) {
		value, _ := specimen[T](bit)
		data := kind.encode(value)
		read := fieldsRead(t, data, kind)
		lines = append(lines, bytesLine+hex.EncodeToString(data))
		eachField("", reflect.ValueOf(value).Elem(), false, func(path string, v reflect.Value) {
			// A field that does not come back has a column of its own.
			if line := fieldLine(path, v); slices.Contains(read, line) && (bit == 0 || v.Kind() == reflect.Bool) {
				lines = append(lines, line)
			}
		})
	}
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644))
	if err != nil {
		t.Fatal(err)
	}
}
