package art

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The subset of SVG that drawings may use: what is safe in a page, holds no
// text, and looks the same in a browser and in a PNG.
var (
	allowedElements   = strings.Fields("g use path circle ellipse rect")
	allowedAttributes = strings.Fields("d cx cy r rx ry x y width height fill stroke stroke-width opacity transform href color")
	allowedTransform  = regexp.MustCompile(`^(translate\([^)]+\) ?)?(rotate\([^)]+\) ?)?(scale\([^)]+\))?$`)
)

// xmlElement is an element as a file has it.
type xmlElement struct {
	XMLName    xml.Name
	Attributes []xml.Attr   `xml:",any,attr"`
	Children   []xmlElement `xml:",any"`
}

// convert refuses anything outside the subset.
func (x xmlElement) convert() (element, error) {
	e := element{name: x.XMLName.Local}
	if !slices.Contains(allowedElements, e.name) {
		return element{}, fmt.Errorf("the element %s is not allowed", e.name)
	}
	for _, a := range x.Attributes {
		if !slices.Contains(allowedAttributes, a.Name.Local) {
			return element{}, fmt.Errorf("the attribute %s is not allowed", a.Name.Local)
		}
		e.attributes = append(e.attributes, attribute{a.Name.Local, a.Value})
	}
	if e.get("opacity") != "" && (e.name == "g" || e.name == "use") {
		return element{}, fmt.Errorf("opacity is for single shapes, not for %s", e.name)
	}
	if transform := e.get("transform"); !allowedTransform.MatchString(transform) {
		return element{}, fmt.Errorf("the transform %q is not translate, rotate and scale, in that order", transform)
	}
	return x.convertChildren(e)
}

func (x xmlElement) convertChildren(parent element) (element, error) {
	for _, child := range x.Children {
		converted, err := child.convert()
		if err != nil {
			return element{}, err
		}
		parent.children = append(parent.children, converted)
	}
	return parent, nil
}
