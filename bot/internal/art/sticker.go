package art

// Figures are drawn in a square of figureSize, and get a pale border like a
// sticker's, which keeps their dark outlines visible on a dark theme.
const (
	figureSize   = 100
	figureMargin = 5
	borderColour = "#fffaf0"
	borderWidth  = 2
)

// sticker returns a square picture of a figure on a transparent background.
func sticker(figure element) Picture {
	const side = figureSize + 2*figureMargin
	return newPicture(side, side, bordered(figure).at(figureMargin, figureMargin, 1))
}

// bordered draws the figure over a slightly larger silhouette of itself.
func bordered(figure element) element {
	border := silhouette(figure, inkWidth, 1).with("stroke", borderColour)
	return group(border, figure)
}

// silhouette widens the strokes of a figure by the border. It leaves out
// translucent shapes, which are shading, steam or glow.
func silhouette(e element, inheritedWidth, scale float64) element {
	width := e.strokeWidth(inheritedWidth)
	scale *= e.scale()
	if e.get("stroke") == "none" {
		width = 0
	}
	outline := e.without("fill", "stroke", "stroke-width")
	if e.name != "g" {
		return outline.with("stroke-width", number(width+2*borderWidth/scale))
	}
	outline.children = nil
	for _, child := range e.children {
		if child.get("opacity") == "" {
			outline.children = append(outline.children, silhouette(child, width, scale))
		}
	}
	return outline
}
