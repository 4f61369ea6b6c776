package art

import (
	"cmp"
	"embed"
	"encoding/xml"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed drawings
var files embed.FS

// drawings holds each file's shapes by a name such as "monsters/goose". The
// files are part of the program and the tests load them all, so a fault in one
// is a bug.
var drawings = sync.OnceValue(func() map[string]element {
	all, err := loadDrawings(files)
	if err != nil {
		panic(err)
	}
	return all
})

// Version returns a short text that changes when any drawing does.
var Version = sync.OnceValue(func() string {
	var all []element
	for _, name := range slices.Sorted(maps.Keys(drawings())) {
		all = append(all, drawings()[name].with("id", name))
	}
	return newPicture(0, 0, all...).Key()[:8]
})

// drawing returns the first of the named drawings that exists, or an empty group.
func drawing(names ...string) element { return group(drawings()[firstDrawn(names...)].children...) }

// firstDrawn returns the first of the names that has a drawing, or "".
func firstDrawn(names ...string) string {
	for _, name := range names {
		if _, ok := drawings()[name]; ok {
			return name
		}
	}
	return ""
}

func loadDrawings(folder fs.FS) (map[string]element, error) {
	paths, err := fs.Glob(folder, "drawings/*/*.svg")
	if err != nil {
		return nil, err
	}
	sources := map[string]element{}
	for _, path := range paths {
		name := strings.TrimSuffix(strings.TrimPrefix(path, "drawings/"), ".svg")
		if sources[name], err = readDrawing(folder, path); err != nil {
			return nil, fmt.Errorf("drawing %s: %w", name, err)
		}
	}
	all := map[string]element{}
	for name, source := range sources {
		if all[name], err = insertParts(source, sources, nil); err != nil {
			return nil, fmt.Errorf("drawing %s: %w", name, err)
		}
	}
	return all, nil
}

// readDrawing drops the root's attributes, which only serve to view the file
// by itself.
func readDrawing(folder fs.FS, path string) (element, error) {
	text, err := fs.ReadFile(folder, path)
	if err != nil {
		return element{}, err
	}
	var root xmlElement
	if err := xml.Unmarshal(text, &root); err != nil {
		return element{}, err
	}
	return root.convertChildren(group())
}

// insertParts replaces each use element with the drawing that it names: "#eye"
// for a part, "#items/bow" for any other. Within lists the drawings that are
// being inserted already.
func insertParts(e element, sources map[string]element, within []string) (element, error) {
	if e.name == "use" {
		name := strings.TrimPrefix(e.get("href"), "#")
		if !strings.Contains(name, "/") {
			name = "parts/" + name
		}
		part, ok := sources[name]
		if !ok {
			return element{}, fmt.Errorf("there is no %s", name)
		}
		if slices.Contains(within, name) {
			return element{}, fmt.Errorf("%s uses itself", name)
		}
		part.attributes = e.without("href", "color").attributes
		part, err := insertParts(part, sources, append(within, name))
		return part.tinted(cmp.Or(e.get("color"), "currentColor")), err
	}
	e.children = slices.Clone(e.children)
	for i, child := range e.children {
		var err error
		if e.children[i], err = insertParts(child, sources, within); err != nil {
			return element{}, err
		}
	}
	return e, nil
}
