package daily_test

import (
	"slices"
	"strings"
	"testing"

	"parlor/commands/view"
	"parlor/games/scramble"
	"parlor/internal/chat"
)

func TestAWrongWordEarnsALetter(t *testing.T) {
	p := newParlor(t)
	word := p.today().Word("en")
	var guesses []string
	for day := p.Now; len(guesses) < 3; day = day.Add(aDay) {
		letters := strings.Split(word.Tiles(), "")
		turn := day.YearDay() % len(letters)
		if guess := strings.Join(slices.Concat(letters[turn:], letters[:turn]), ""); word.Judge(word.Answer, guess).Verdict == scramble.NotAWord {
			guesses = append(guesses, guess)
		}
	}
	puzzle := p.open("ann", "Word").Lacks("begins")
	dialog := p.Press("ann", puzzle, "Guess")
	p.Answer("ann", dialog, guesses[0]).Says("begins with "+strings.ToUpper(word.Answer[:1])+".", "2 tries")
	p.Answer("ann", dialog, " "+strings.ToUpper(guesses[0])+"!").Says("2 tries")
	p.guess("ann", puzzle, guesses[1]).Says("begins with " + strings.ToUpper(word.Answer[:2]) + ".")
	p.Press("ann", puzzle, "Shuffle").Says("Last try")
	p.guess("ann", puzzle, guesses[2]).Says("🟥 Missed", "The word was "+word.Answer)
	p.Press("ann", puzzle, "Guess").Says("🟥 Missed")
}

func TestAWrongWordTypedAgainIsFree(t *testing.T) {
	p := newParlor(t)
	puzzle, word := p.open("ann", "Word"), p.today().Word("en")
	p.guess("ann", puzzle, word.Tiles()).Says("2 tries")
	p.guess("ann", puzzle, strings.ToUpper(word.Tiles())).Refused("no try")
	p.open("ann", "Word").Says("2 tries")
}

func TestGuessesAtAReplacedWordAreDropped(t *testing.T) {
	p := newParlor(t)
	word := p.today().Word("en")
	open := p.guess("ann", p.open("ann", "Word"), word.Tiles()).Says("2 tries")
	p.guess("bob", p.guess("bob", p.open("bob", "Word"), word.Tiles()), word.Answer).Says("🟨 Solved")
	if _, err := p.database(t).ExecContext(t.Context(), `UPDATE matches SET document = REPLACE(document, $1, 'zyxwvu')`, word.Tiles()); err != nil {
		t.Fatal(err)
	}
	p.Press("ann", open, "Shuffle").Says("3 tries").Lacks("zyxwvu", "begins")
	p.guess("ann", open, word.Answer).Says("🟩 Solved")
	p.open("bob", "Word").Says("🟨 Solved").Lacks("zyxwvu")
}

func TestABadGuessCostsNothing(t *testing.T) {
	p := newParlor(t)
	puzzle, answer := p.open("ann", "Word"), p.today().Word("en").Answer
	for _, bad := range []string{"", " ?! ", strings.Repeat("ab", 2000), "q" + strings.Repeat("\u0e31", 3999), "<@123456789012345678>", "@everyone"} {
		p.guess("ann", puzzle, bad).Refused("no try").Lacks("<@", "@everyone").Pings()
	}
	p.guess("ann", puzzle, answer+" <#123>").Refused("mention", "no try")
	p.guess("ann", puzzle, answer[1:]+"7").Refused("Too many: 7", "Unused: "+strings.ToUpper(answer[:1]))
	p.guess("ann", puzzle, " "+strings.ToUpper(answer)+" <:yum:123> 1️⃣\r\n").Says("🟩 Solved")
}

func TestAnotherLanguageGivesNoSecondAttempt(t *testing.T) {
	p := newParlor(t)
	puzzle := p.open("ann", "Word")
	p.Adjust = func(r *chat.Request) { r.Reader = "de" }
	word := p.today().Word("en")
	if seen := p.Press("ann", puzzle, "Give up"); !strings.Contains(seen.Text, view.LargeTiles(word.Tiles())) || !seen.Has(word.Answer) {
		t.Errorf("the word changed:\n%s", seen.Text)
	}
	p.Adjust = nil
	p.open("ann", "Word").Says("Missed")
}
