package russian_test

import (
	"strings"
	"testing"

	"slovoboy/locales/russian"
)

func checkGenders(t *testing.T, names map[russian.Gender]string, wantSure bool) {
	t.Helper()
	for want, list := range names {
		for name := range strings.SplitSeq(list, ",") {
			if got, sure := russian.GuessGender(name); got != want || sure != wantSure {
				t.Errorf("%q: got %d, sure %t; want %d, sure %t", name, got, sure, want, wantSure)
			}
		}
	}
}

func TestGuessGenderOfWords(t *testing.T) {
	checkGenders(t, map[russian.Gender]string{
		russian.Masculine: `меч, топор, посох, лук, амулет, костюм, щит, кистень, панцирь, разрушитель,
			фонарь, воевода, подмастерье, часовой, ШЛЕМ, меч-кладенец, чудо-меч`,
		russian.Feminine: `мантия, секира, булава, кольчуга, цепь, печать, ярость, метель, перевязь,
			шапка-невидимка, царь-пушка, плащ-палатка`,
		russian.Neuter: `кольцо, копьё, копье, лезвие, оружие, навершие, знамя, кепи, сокровище`,
		russian.Plural: `латы, сапоги, наручи, поножи, когти, крылья, врата, кольца, сапоги-скороходы`,
	}, true)
}

func TestGuessGenderOfPhrases(t *testing.T) {
	checkGenders(t, map[russian.Gender]string{
		russian.Masculine: `длинный меч, посох мудрости, посох попугая, иссиня-чёрный плащ,
			очень острый нож, меч «Белая смерть», боевой тесак`,
		russian.Feminine: `шапка чародея, стальная секира, волчья шкура, богато украшенная мантия,
			пара сапог, ржавая мортира`,
		russian.Neuter: `кольцо силы, тяжёлое копьё стража, оружие тьмы, кольцо стихий, древнее зло`,
		russian.Plural: `боевые сапоги, перчатки вора, синие латы, злые чары, лисьи лапы, могучие
			крылья, подвески королевы, светящиеся руны`,
	}, true)
}

func TestGuessGenderAdmitsDoubt(t *testing.T) {
	checkGenders(t, map[russian.Gender]string{
		russian.Masculine: `меч-змея, штевень, мечишко, Excalibur, 42, РПГ, X-меч, мeч, ніж, `,
		russian.Feminine:  `кантарелла, скань, цепь-удав, 2 меча, семь мечей`,
		russian.Neuter:    `кулачище, вуду`,
		russian.Plural:    `знамения, подземелья, кукри`,
	}, false)
}
