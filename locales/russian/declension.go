package russian

import "strings"

// declension is the four endings of an adjective, indexed by Gender.
type declension [4]string

var (
	hard         = declension{"ый", "ая", "ое", "ые"}         // острый
	afterTs      = declension{"ый", "ая", "ее", "ые"}         // куцый
	stressed     = declension{"ой", "ая", "ое", "ые"}         // стальной
	stressedI    = declension{"ой", "ая", "ое", "ие"}         // лихой, большой
	velar        = declension{"ий", "ая", "ое", "ие"}         // крепкий
	sibilant     = declension{"ий", "ая", "ее", "ие"}         // могучий
	reflexive    = declension{"ийся", "аяся", "ееся", "иеся"} // светящийся
	soft         = declension{"ий", "яя", "ее", "ие"}         // древний
	possessive   = declension{"ий", "ья", "ье", "ьи"}         // волчий
	pronoun      = declension{"й", "я", "ё", "и"}             // твой
	shortEndings = declension{"", "а", "о", "ы"}              // ахиллесов
)

// inflection is how a masculine word declines. The zero value is for any other word.
type inflection struct {
	endings declension
	sure    bool
}

func (i inflection) isAdjective() bool { return i != inflection{} }

var inflections = newLexicon(map[inflection]string{
	{hard, true}:      `-ый`,
	{afterTs, true}:   `-цый`,
	{stressed, true}:  `-ой -голубой любой рябой`,
	{stressedI, true}: `-гой -кой -хой -жой -шой -чой -щой`,
	{velar, true}:     `-гий -кий -хий`,
	{pronoun, true}:   `мой твой свой`,
	{reflexive, true}: `-шийся -щийся`,

	// After ж, ч and ш a quality (рыжий) and a possessive (вражий) look alike. Verbs and body
	// parts make the qualities; animals and people make the possessives.
	{sibilant, true}: `-щий -ший -хороший пеший
		-хожий -гожий -кожий -езжий -свежий -рыжий -стыжий -уклюжий -дюжий досужий ражий
		-рабочий -охочий -прочий -плечий -певчий -ловчий -гончий -кормчий -зодчий -отчий стряпчий
		-горячий -зрячий -ходячий -бродячий -стоячий -висячий -сидячий -лежачий кусачий смердячий
		-могучий -летучий -текучий -сыпучий -ползучий -пахучий -певучий -живучий -везучий -горючий
		-колючий -вонючий -жгучий -гремучий -дремучий -кипучий -липучий -скрипучий -трескучий
		-тягучий -шипучий -плавучий -плакучий -падучий -линючий -злючий -пловучий -прыгучий -зыбучий`,
	{sibilant, false}: `-еший -рожий -учий -ючий -вчий -нчий -мчий -дчий -тчий -зчий -пчий -счий`,
	// Other words in -ий may be nouns: «Меркурий», «Евгений».
	{possessive, false}: `-ий -жий -чий -оший -уший -юший -аший -яший -ыший -иший
		-аний -ений -иний -оний -уний -ыний -юний -яний`,
	{possessive, true}: `-ичий -ечий -шачий серний
		драконий троллий лисий козий рыбий олений тюлений бараний кабаний вороний соколий коровий
		жабий крысий песий вдовий бабий обезьяний павлиний фазаний акулий соболий
		вражий -божий княжий медвежий верблюжий лебяжий белужий моржий носорожий единорожий бродяжий
		волчий бычий паучий щучий сучий барсучий бурундучий гадючий индючий сорочий заячий
		собачий казачий рыбачий рачий -внучий телячий поросячий цыплячий щенячий ребячий жеребячий
		пастуший петуший черепаший монаший старуший кукуший лягуший лещий`,
	{soft, true}: `-ний -синий -карий -шеий игрений`,

	// Nouns have these endings too: обогрев, плов, паладин.
	{shortEndings, true}:  `-цын`,
	{shortEndings, false}: `-ов -ев -ин -ын`,

	{}: `-герой изгой -бой вой конвой зной гной покой рой строй слой настрой устой отстой
		сухостой домострой козодой удой перепой пропой раскрой перегной прибой постой застой водопой покрой припой запой гений змий кий вий
		сценарий критерий гербарий бестиарий реликварий легионарий пролетарий мораторий викарий
		палладий алюминий литий калий натрий магний кремний плутоний полоний иридий ванадий
		зов вызов ров кров покров остров остов засов улов зверолов змеелов крысолов птицелов
		рыболов богослов боров норов альков лев гнев рев зев хлев напев припев посев нагрев
		паладин властелин исполин господин гражданин воин хозяин боярин -ианин рубин аквамарин
		турмалин карабин клин павлин дельфин пингвин филин гоблин арлекин ассасин джин сын`,
})

// inflectionOf takes a folded word. The last part of a compound decides: тёмно-синий.
func inflectionOf(word string) inflection {
	word = lastPart(word)
	found := inflections.find(word)
	if word == found.endings[Masculine] {
		return inflection{}
	}
	return found
}

// agreementOf recognises a folded adjective that is not masculine, by an ending that a noun in
// the nominative hardly ever has.
func agreementOf(word string) (Gender, bool) {
	word = lastPart(word)
	for _, endings := range []declension{hard, afterTs, velar, sibilant, reflexive, soft} {
		for gender := Feminine; gender <= Plural; gender++ {
			stem, ok := strings.CutSuffix(word, endings[gender])
			// A stem without a vowel is a noun's more often than not: стая, свая.
			if ok && strings.ContainsAny(stem, vowels) && inflectionOf(stem+endings[Masculine]) == (inflection{endings, true}) {
				return gender, true
			}
		}
	}
	return Masculine, false
}
