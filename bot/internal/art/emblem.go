package art

// Emblem returns the bot's own portrait, which fills a square and survives being cut to a circle.
func Emblem() Picture { return newPicture(figureSize, figureSize, drawing("ornaments/emblem")) }
