package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/locales/rich"
)

// SkillsAfter is a page of the skills as it follows a cast.
func SkillsAfter(page int64, story []rich.Text) Place {
	return Place{Verb: chat.ShowSkills, Object: page, story: story}
}

// CodeOf is the number by which a button names a row of content.
func CodeOf(key string) int64 { return int64(codeOf(key)) }
