package anagram

import (
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"parlor/games/anagram"
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// withheld makes a reply private, and says why, if it spoils the daily's word.
func withheld(c *play.Call, reply chat.Reply, spoils bool) chat.Reply {
	if spoils {
		reply.Text = chat.Lines(reply.Text, c.Reader.Say("anagram.spoils_daily"))
		reply.Private = true
	}
	return reply
}

// refuseSolving refuses a search for exactly the letters of an open word. Letters that the search must include are
// spoken for, so it also refuses a text that has a word's letters beside those.
func (s *spoilers) refuseSolving(c *play.Call, t texts) error {
	letters := rack(folded(t.text))
	free := letters
	for _, letter := range folded(t.include) {
		free = strings.Replace(free, string(letter), "", 1)
	}
	if slices.ContainsFunc(s.at(c.Now).words, func(w openWord) bool { return w.rack == letters || w.rack == free }) {
		return c.Refuse("anagram.solves_daily")
	}
	return nil
}

// spoilers remembers the daily's open words until the days change.
type spoilers struct{ known atomic.Pointer[openWords] }

// openWords are the words of the days that are being played somewhere, in every language.
type openWords struct {
	first, last daily.Day
	words       []openWord
}

type openWord struct{ spelling, rack string } // in a to z

func (s *spoilers) at(now time.Time) *openWords {
	first, last := daily.Open(now)
	known := s.known.Load()
	if known != nil && known.first == first && known.last == last {
		return known
	}
	open := &openWords{first: first, last: last}
	for day := first; day <= last; day++ {
		for _, language := range locale.Languages() {
			answer := day.WordAnswer(string(language))
			for _, spelling := range slices.Compact([]string{folded(answer), folded(anagram.WithoutUmlauts(strings.ToLower(answer)))}) {
				open.words = append(open.words, openWord{spelling, rack(spelling)})
			}
		}
	}
	s.known.Store(open)
	return open
}

// slack is by how many letters a text can differ from a word and still give it away.
const slack = 2

// inSearch reports whether a search's text or results give a word away. A long text holds so many words that one of
// them says nothing, unless it is on the first page.
func (o *openWords) inSearch(s *search) bool {
	const longestWord = 8
	telling := s.Anagrams
	if len(folded(s.Text)) > longestWord+slack {
		telling = s.page(0)
	}
	return o.in(s.Text) || o.in(telling...)
}

// in reports whether any of the texts gives a word away, as a whole or by one of its own words.
func (o *openWords) in(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool {
		words := strings.Fields(text)
		return o.toldBy(text) || len(words) > 1 && slices.ContainsFunc(words, o.toldBy)
	})
}

// toldBy reports a text that has a word's letters in any order, or nearly spells it, as "kittens" and "kitte" do.
func (o *openWords) toldBy(text string) bool {
	const shortestTelling = 5
	if len(text) < shortestTelling {
		return false
	}
	spelling := folded(text)
	letters := rack(spelling)
	return slices.ContainsFunc(o.words, func(w openWord) bool {
		more := len(spelling) - len(w.spelling)
		return letters == w.rack || len(spelling) >= shortestTelling && max(more, -more) <= slack &&
			(strings.Contains(spelling, w.spelling) || strings.Contains(w.spelling, spelling))
	})
}

// folded is a text's letters as a search reads them, or nothing if it could not.
func folded(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return text // as most results are
	}
	phrase, _ := anagram.ReadPhrase(text)
	return strings.ReplaceAll(phrase.String(), " ", "")
}

func rack(spelling string) string {
	letters := []byte(spelling)
	slices.Sort(letters)
	return string(letters)
}
