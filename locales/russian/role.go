package russian

import "strings"

// role is the part that a word other than a noun or an adjective plays in a name.
type role uint8

const (
	adverb role = iota + 1
	likelyAdverb
	conjunction
	preposition
	numeral
	modifier // the first half of a compound whose second half is the noun: чудо-меч
)

var roles = newLexicon(map[role]string{
	adverb: `очень весьма почти чуть чуть-чуть едва слегка слишком совсем крайне вполне еле не
		дважды трижды всегда навеки вечно вдвойне насквозь наспех вручную донельзя особо остро
		богато хорошо плохо грубо тонко крепко ярко туго густо давно славно дивно
		адски зверски чертовски дьявольски -чески -ьно -нно -чно -тно -сно -жно -шно -дно -мно -зно -вно -бно -йно -юще -яще`,
	likelyAdverb: `-но -ко -во -ло -ро -то -бо -мо -го -до -хо -со`,
	conjunction:  `и но да или а`,
	preposition: `в во на из изо от ото до для с со к ко по под над за у о об при без через против
		среди как словно будто точно чем`,
	numeral: `два две оба обе три четыре пять шесть семь восемь девять десять -дцать -десят сорок`,
	modifier: `чудо царь жар горе мини макси микро мега супер гипер ультра экстра экс вице кибер
		техно эко веб фото видео аудио бизнес пресс стоп блок`,
	0: `пятно судно бревно полотно прически`,
})

// roleOf takes a folded word, and gives 0 for a noun or an adjective.
func roleOf(word string) role {
	if strings.HasPrefix(word, "по-") && endsWith(word, "ому", "ему", "и") {
		return adverb
	}
	return roles.find(word)
}
