package workbook

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// book is an open workbook. It is read here and not by the library that writes it, which
// tells a cell's format and formula only after it has built the whole sheet in memory,
// empty rows included, and has no bound on what a file expands to.
type book struct {
	parts archive
	// sheets are the names of the sheets in order, and sheetParts where each is kept.
	sheets     []string
	sheetParts map[string]string
	// texts are the texts that cells refer to by number.
	texts []string
	// styles has the id of each style's number format, and formats the file's own formats by id.
	styles  []int
	formats map[int]numberFormat
	// from1904 says that dates count their days from 1904, as on old Macs, and not from 1900.
	from1904 bool
	// uncomputed says that the program which wrote the file left its formulas for the next one.
	uncomputed bool

	cellsLeft, textLeft int
}

func openBook(data []byte) (*book, error) {
	parts, err := openArchive(data)
	if err != nil {
		return nil, err
	}
	b := &book{
		parts: parts, sheetParts: map[string]string{}, formats: map[int]numberFormat{},
		cellsLeft: mostCells, textLeft: mostTextBytes,
	}
	roots, err := parts.links("")
	root := slices.IndexFunc(roots, func(l link) bool { return l.kind == "officeDocument" })
	if err != nil || root < 0 {
		return nil, errNoWorkbook
	}
	links, err := parts.links(roots[root].target)
	if err == nil {
		err = b.readContents(roots[root].target, links)
	}
	for _, l := range links {
		switch {
		case err != nil:
		case l.kind == "sharedStrings":
			err = b.readTexts(l.target)
		case l.kind == "styles":
			err = b.readStyles(l.target)
		}
	}
	return b, err
}

// spend counts cells and bytes of text against the limits.
func (b *book) spend(cells, text int) error {
	b.cellsLeft, b.textLeft = b.cellsLeft-cells, b.textLeft-text
	switch {
	case b.cellsLeft < 0:
		return fmt.Errorf("the workbook is over the limit of %d cells and styles; delete the rows and columns beyond the tables", mostCells)
	case b.textLeft < 0:
		return fmt.Errorf("the workbook's cells are over the limit of %d MB of text; remove the long texts that were filled down", mostTextBytes>>20)
	default:
		return nil
	}
}

func (b *book) readContents(part string, links []link) error {
	return b.parts.walk(part, func(e *element) error {
		switch {
		case e.is("workbook", "workbookPr"):
			b.from1904 = e.flag("date1904")
		case e.is("workbook", "calcPr"):
			b.uncomputed = e.flag("fullCalcOnLoad")
		case e.is("sheets", "sheet"):
			name := e.attr("name")
			i := slices.IndexFunc(links, func(l link) bool { return l.id == e.attr("id") })
			if i < 0 || b.sheetParts[name] != "" || len(b.sheets) == mostParts {
				return errNoWorkbook
			}
			b.sheets, b.sheetParts[name] = append(b.sheets, name), links[i].target
		}
		return nil
	})
}

// richText is a text, whole or in runs that each have their own font.
type richText struct {
	Whole string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

// escapedCharacter is how a workbook spells a character that XML cannot hold.
var escapedCharacter = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func (t richText) String() string {
	return escapedCharacter.ReplaceAllStringFunc(t.Whole+strings.Join(t.Runs, ""), func(escaped string) string {
		code, _ := strconv.ParseUint(escaped[2:6], 16, 16) // The pattern has checked it.
		return string(rune(code))
	})
}

func (b *book) readTexts(part string) error {
	return b.parts.walk(part, func(e *element) error {
		if !e.is("sst", "si") {
			return nil
		}
		var text richText
		if err := e.decode(&text); err != nil {
			return err
		}
		b.texts = append(b.texts, text.String())
		return b.spend(1, 0)
	})
}

func (b *book) readStyles(part string) error {
	return b.parts.walk(part, func(e *element) error {
		id, _ := strconv.Atoi(e.attr("numFmtId")) // Without one it is 0, which is General.
		switch {
		case e.is("cellXfs", "xf"):
			b.styles = append(b.styles, id)
			return b.spend(1, 0)
		case e.is("numFmts", "numFmt"):
			code := e.attr("formatCode")
			if len(code) > longestFormat || len(b.formats) == mostFormats {
				return fmt.Errorf("the workbook is over the limit of %d number formats of %d bytes each; "+
					"paste your cells into a new export as values", mostFormats, longestFormat)
			}
			b.formats[id] = parseFormat(code)
			return b.spend(len(code), 0) // Parsing costs about a cell a byte.
		}
		return nil
	})
}

// formatOf returns the number format of a style.
func (b *book) formatOf(style int) numberFormat {
	id := 0
	if 0 <= style && style < len(b.styles) {
		id = b.styles[style]
	}
	if format, own := b.formats[id]; own {
		return format
	}
	return builtInFormats()[id]
}
