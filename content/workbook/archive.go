package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// The limits of a workbook. Together they bound the memory that reading one takes.
const (
	MostBytes         = 10 << 20
	mostUnpackedBytes = 64 << 20
	mostParts         = 500
	// mostCells counts the empty ones before a row's last filled cell, and the empty rows
	// before a sheet's last filled row. Each style and each stored text counts as one too.
	mostCells = 2_000_000
	// mostTextBytes counts a text once for each cell that shows it, though the file holds it once.
	mostTextBytes = 16 << 20
	// mostElementBytes and mostDepth bound one XML element, such as a cell.
	mostElementBytes, mostDepth = 1 << 20, 64
)

var (
	errNoWorkbook = errors.New("this is not an .xlsx workbook, or it is damaged or has a password; save it again as an Excel workbook (.xlsx)")
	errLongCell   = fmt.Errorf("a cell or a style is over the limit of %d MB; shorten it", mostElementBytes>>20)
)

// archive is the zip file that a workbook is, by the names of its parts in lower case.
type archive map[string]*zip.File

// openArchive goes by the sizes that the file declares, which unpacking then enforces.
func openArchive(data []byte) (archive, error) {
	if len(data) > MostBytes {
		return nil, fmt.Errorf("the workbook is over the limit of %d MB; remove pictures and sheets of your own", MostBytes>>20)
	}
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errNoWorkbook
	}
	parts, size := archive{}, uint64(0)
	for _, part := range zipped.File {
		size += min(part.UncompressedSize64, mostUnpackedBytes+1)
		parts[strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))] = part
	}
	if size > mostUnpackedBytes || len(zipped.File) > mostParts {
		return nil, fmt.Errorf("unpacked, the workbook is over the limit of %d MB or %d parts; remove sheets of your own", mostUnpackedBytes>>20, mostParts)
	}
	return parts, nil
}

// element is the start of an XML element, as [archive.walk] meets it.
type element struct {
	xml.StartElement
	parent  string
	decoder *xml.Decoder
	// decoded says that the decoder has passed the element's end.
	decoded bool
}

func (e *element) is(parent, name string) bool { return e.parent == parent && e.Name.Local == name }

func (e *element) attr(name string) string {
	for _, attr := range e.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func (e *element) flag(name string) bool { return e.attr(name) == "1" || e.attr(name) == "true" }

// decode reads all of the element into a struct.
func (e *element) decode(into any) error {
	e.decoded = true
	if e.decoder.DecodeElement(into, &e.StartElement) != nil {
		return errNoWorkbook
	}
	return nil
}

// walk shows visit each element of a part, and holds only one in memory. A part can be
// walked once, so that no file has one unpacked over and over.
func (a archive) walk(name string, visit func(*element) error) error {
	name = strings.ToLower(name)
	part := a[name]
	if delete(a, name); part == nil {
		return errNoWorkbook
	}
	file, err := part.Open()
	if err != nil {
		return errNoWorkbook
	}
	defer file.Close()
	window := &io.LimitedReader{R: file}
	decoder, open := xml.NewDecoder(window), []string{""}
	for err == nil {
		window.N = mostElementBytes
		token, failure := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			e := element{StartElement: token, parent: open[len(open)-1], decoder: decoder}
			if err = visit(&e); !e.decoded {
				open = append(open, token.Name.Local)
			}
		case xml.EndElement:
			if open = open[:len(open)-1]; len(open) == 1 {
				return nil
			}
		}
		if failure != nil || len(open) > mostDepth {
			err = errNoWorkbook
		}
	}
	if window.N == 0 {
		return errLongCell
	}
	return err
}

// link leads from one part to another.
type link struct{ id, kind, target string }

// links returns those of a part, or of the archive itself for "".
func (a archive) links(from string) (links []link, err error) {
	folder, name := path.Split(from)
	err = a.walk(folder+"_rels/"+name+".rels", func(e *element) error {
		if !e.is("Relationships", "Relationship") {
			return nil
		}
		target, absolute := strings.CutPrefix(e.attr("Target"), "/")
		if !absolute {
			target = path.Join(folder, target)
		}
		if links = append(links, link{e.attr("Id"), path.Base(e.attr("Type")), target}); len(links) > mostParts {
			return errNoWorkbook
		}
		return nil
	})
	return links, err
}
