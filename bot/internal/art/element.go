package art

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"regexp"
	"slices"
	"strconv"
)

// element is an SVG element. Its methods return changed copies, because all
// pictures share the parsed drawings.
type element struct {
	name       string
	attributes []attribute
	children   []element
}

type attribute struct{ name, value string }

func group(children ...element) element { return element{name: "g", children: children} }

// get returns an attribute's value, or "" if it is not set.
func (e element) get(name string) string {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

func (e element) with(name, value string) element {
	e = e.without(name)
	e.attributes = append(e.attributes, attribute{name, value})
	return e
}

func (e element) without(names ...string) element {
	e.attributes = slices.DeleteFunc(slices.Clone(e.attributes), func(a attribute) bool {
		return slices.Contains(names, a.name)
	})
	return e
}

func (e element) mapChildren(change func(element) element) element {
	e.children = slices.Clone(e.children)
	for i, child := range e.children {
		e.children[i] = change(child)
	}
	return e
}

// at scales the element and moves its origin to x, y.
func (e element) at(x, y, scale float64) element {
	return group(e).with("transform", fmt.Sprintf("translate(%s %s) scale(%s)", number(x), number(y), number(scale)))
}

// tinted puts the colour in place of currentColor.
func (e element) tinted(colour string) element {
	for _, paint := range []string{"fill", "stroke"} {
		if e.get(paint) == "currentColor" {
			e = e.with(paint, colour)
		}
	}
	return e.mapChildren(func(child element) element { return child.tinted(colour) })
}

var scalePattern = regexp.MustCompile(`scale\(-?([\d.]+)`)

// scale returns how much the element's own transform enlarges it. Drawings
// scale both axes alike, apart from mirroring.
func (e element) scale() float64 {
	if match := scalePattern.FindStringSubmatch(e.get("transform")); match != nil {
		return parseNumber(match[1], 1)
	}
	return 1
}

// strokeWidth returns the element's own stroke width, or else the inherited one.
func (e element) strokeWidth(inherited float64) float64 {
	return parseNumber(e.get("stroke-width"), inherited)
}

func (e element) write(out *bytes.Buffer) {
	out.WriteString("<" + e.name)
	for _, a := range e.attributes {
		out.WriteString(" " + a.name + `="` + html.EscapeString(a.value) + `"`)
	}
	if len(e.children) == 0 {
		out.WriteString("/>")
		return
	}
	out.WriteString(">")
	for _, child := range e.children {
		child.write(out)
	}
	out.WriteString("</" + e.name + ">")
}

// number rounds to hundredths, so that a picture's key does not depend on the
// processor's last digit.
func number(value float64) string {
	return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64)
}

func parseNumber(text string, fallback float64) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return fallback
	}
	return value
}
