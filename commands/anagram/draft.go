package anagram

import (
	"errors"
	"slices"
	"strings"
	"time"

	"parlor/games/anagram"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const draftLifetime = 24 * time.Hour

// draft is one person's page of Build: an anagram that they make word by word.
type draft struct {
	play.Header
	Words locale.Language `json:"words"` // the language of the offered words
	Text  string          `json:"text"`
	// Steps begin with one that has no words, and holds the first offers.
	Steps []step `json:"steps"`
	// Changes counts the steps taken and undone. Buttons carry it, so that an outdated one changes nothing.
	Changes int      `json:"changes,omitempty"`
	Shared  []string `json:"shared,omitempty"` // the anagrams that have been posted
}

// step is what one button or dialog added, with the words that can follow. Keeping those spares More and Undo a search.
type step struct {
	Words string         `json:"words,omitempty"`
	Typed bool           `json:"typed,omitempty"`
	Next  anagram.Offers `json:"next"`
}

func (*draft) Kind() play.Kind { return "anagram-draft" }

// Metadata has nothing to add to the header: a draft names only its owner, and has no clock.
func (*draft) Metadata() play.Metadata { return play.Metadata{} }

func (d *draft) Validate() error {
	if len(d.Steps) == 0 {
		return errors.New("the draft has no steps")
	}
	if _, err := anagram.ReadPhrase(d.Text); err != nil {
		return err
	}
	_, err := d.with("").Left()
	return err
}

// built is the words so far.
func (d *draft) built() string {
	var words []string
	for _, s := range d.Steps {
		words = append(words, s.Words)
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

// with returns the draft as the rules see it, after some more words.
func (d *draft) with(words string) anagram.Draft {
	phrase, _ := anagram.ReadPhrase(d.Text) // Validate has read it.
	return anagram.Draft{Phrase: phrase, Words: d.built() + " " + words}
}

// left is the unused letters, in alphabetical order.
func (d *draft) left() string {
	letters, _ := d.with("").Left() // Validate has checked them.
	return letters
}

func (d *draft) offers() anagram.Offers { return d.Steps[len(d.Steps)-1].Next }

// readings are the texts in which a blocked word could be read. A word can be typed in pieces, so they include each
// run of steps without its spaces, unless all of those steps were offered.
func (d *draft) readings() []string {
	texts := []string{d.Text, d.built()}
	for first := range d.Steps {
		joined := ""
		typed := false
		for _, s := range d.Steps[first:] {
			joined += s.Words
			typed = typed || s.Typed
			if typed {
				texts = append(texts, joined)
			}
		}
	}
	return slices.Compact(texts)
}
