package workbook

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"slovoboy/content"
)

// storedCell is a cell as the file has it.
type storedCell struct {
	Address string   `xml:"r,attr"`
	Type    string   `xml:"t,attr"`
	Style   int      `xml:"s,attr"`
	Formula *string  `xml:"f"`
	Value   *string  `xml:"v"`
	Inline  richText `xml:"is"`
}

// sheetReader collects the filled cells of one sheet. The others cost nothing.
type sheetReader struct {
	*book
	rows  [][]content.Cell
	width int
	// row and column count from 1, and are those of the last cell. A cell that has
	// no address follows it.
	row, column int
}

// cells returns a sheet's rows down to the last filled one, each up to its last filled cell.
// Hidden rows and columns are among them: a filter must not delete what it hides.
func (b *book) cells(sheet string) ([][]content.Cell, error) {
	s := sheetReader{book: b}
	err := b.parts.walk(b.sheetParts[sheet], func(e *element) error {
		switch {
		case e.is("sheetData", "row"):
			s.row, s.column = s.row+1, 0
			if number, err := strconv.Atoi(e.attr("r")); err == nil {
				s.row = number
			}
		case e.is("row", "c"):
			return s.readCell(e)
		case e.is("mergeCells", "mergeCell"):
			return s.merge(e.attr("ref"))
		}
		return nil
	})
	return s.rows, err
}

func (s *sheetReader) readCell(e *element) (err error) {
	var stored storedCell
	if err := e.decode(&stored); err != nil {
		return err
	}
	if s.column++; stored.Address != "" {
		s.column, s.row, err = excelize.CellNameToCoordinates(stored.Address)
	}
	cell, readable := s.shown(stored)
	switch {
	case err != nil, !readable, s.row < 1, s.row > excelize.TotalRows, s.column < 1, s.column > excelize.MaxColumns:
		return errNoWorkbook
	case strings.TrimSpace(cell.Text) == "":
		return s.spend(0, len(cell.Text))
	default:
		return s.put(s.column, s.row, cell)
	}
}

func (s *sheetReader) put(column, row int, cell content.Cell) error {
	newRows, newCells := max(0, row-len(s.rows)), column
	if newRows == 0 {
		newCells = max(0, column-len(s.rows[row-1]))
	}
	if err := s.spend(newRows+newCells, len(cell.Text)); err != nil {
		return fmt.Errorf("at the cell %s, %w", cellName(column-1, row-1), err)
	}
	s.rows = append(s.rows, make([][]content.Cell, newRows)...)
	s.rows[row-1] = append(s.rows[row-1], make([]content.Cell, newCells)...)
	s.rows[row-1][column-1], s.width = cell, max(s.width, column)
	return nil
}

// merge marks the cells that the first one of a range covers. What they may still hold is not shown.
func (s *sheetReader) merge(area string) error {
	first, last, _ := strings.Cut(area, ":")
	left, top, _ := excelize.CellNameToCoordinates(first) // What is no cell's name gives -1.
	right, bottom, _ := excelize.CellNameToCoordinates(last)
	if min(left, top, right, bottom) < 1 || top > len(s.rows) {
		return nil // One cell alone, or a range below all the filled ones.
	}
	right, bottom = min(right, s.width), min(bottom, len(s.rows))
	var covered content.Cell
	if left <= len(s.rows[top-1]) && s.rows[top-1][left-1].Text != "" {
		covered.Kind = content.MergedCell
	}
	err := s.spend(max(1, right-left+1)*max(1, bottom-top+1), 0)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right && err == nil; column++ {
			if row > top || column > left {
				err = s.put(column, row, covered)
			}
		}
	}
	return err
}

// shown returns a cell as the sheet shows it, or false if the file is damaged.
func (b *book) shown(c storedCell) (cell content.Cell, readable bool) {
	var value string
	if c.Value != nil {
		value = strings.TrimSpace(*c.Value)
	}
	// An empty text is a result. A program that computes nothing writes none, or a zero.
	computed := value != "" && (value != "0" || !b.uncomputed) || c.Type == "str" && c.Value != nil && value == ""
	switch {
	case c.Type == "inlineStr" && c.Inline.String() != "":
		return content.Cell{Text: c.Inline.String()}, true
	case c.Formula != nil && !computed:
		return content.Cell{Text: "=" + *c.Formula, Kind: content.UncomputedCell}, true
	case value == "":
		return cell, true
	}
	switch c.Type {
	case "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(b.texts) {
			return cell, false
		}
		return content.Cell{Text: b.texts[i]}, true
	case "str", "inlineStr":
		return content.Cell{Text: richText{Whole: value}.String()}, true
	case "e":
		return content.Cell{Text: value, Kind: content.ErrorCell}, true
	case "d":
		return content.Cell{Text: value, Kind: content.DateCell}, true
	case "b":
		on, err := strconv.ParseBool(value)
		return content.Cell{Text: strings.ToUpper(strconv.FormatBool(on)), Kind: content.BooleanCell}, err == nil
	}
	number, err := strconv.ParseFloat(value, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return content.Cell{Text: value}, true // The check says that it is no number.
	}
	return b.formatOf(c.Style).show(number, b.from1904), true
}
