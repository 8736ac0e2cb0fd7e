package anagram

import (
	"cmp"
	"strings"

	"parlor/games/anagram"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

func (s searcher) checkTexts(c *play.Call, first, second string) (chat.Reply, error) {
	for _, text := range []string{first, second} {
		if lacksLetters(text) {
			return chat.Reply{}, noLetters(c, text)
		}
	}
	reply, _ := s.check(c, first, second)
	return reply, nil
}

// checkWords compares the two words of a text, and offers a search in case they were meant as a phrase.
func (s searcher) checkWords(c *play.Call, text, first, second string) chat.Reply {
	reply, l := s.check(c, first, second)
	phrase, unsearchable := anagram.ReadPhrase(text)
	if unsearchable != nil {
		return reply
	}
	button := chat.Button{ID: searchButtonID(l, text, phrase), Label: l.Say("anagram.button_search")}
	if !anagram.Check(first, second) {
		button.Style = chat.Primary
		reply.Text = chat.Paragraphs(reply.Text, l.Say("anagram.offer_search", locale.With{"Text": chat.Escape(text), "Button": button.Label}))
	}
	reply.Buttons = [][]chat.Button{{button}}
	return reply
}

// searchButtonID carries the text as typed, so that the search reads as if it had been asked for. Where an ID cannot
// hold that, it carries the phrase, which always fits.
func searchButtonID(words locale.Language, text string, phrase anagram.Phrase) string {
	const longestID = 100
	action, prefix := searchButton, ""
	if cmp.Or(words, locale.English) != locale.English {
		action, prefix = searchInButton, string(words)+" "
	}
	if id := chat.ButtonID(action, prefix+text); len(id) <= longestID && !strings.Contains(text, ":") {
		return id
	}
	return chat.ButtonID(action, prefix+phrase.String())
}

// check compares two texts, in the language that it returns. One that would be public counts as a look-up.
func (s searcher) check(c *play.Call, first, second string) (chat.Reply, locale.Language) {
	l, private := audience(c, chosenLanguage(c), first, second)
	spoils := s.daily.at(c.Now).in(first, second, first+second)
	if spoils || !private && c.CountLookUp() {
		l, private = c.Reader, true
	}
	return withheld(c, chat.Reply{Text: comparison(l, first, second), Private: private}, spoils), l
}

// comparison says whether two texts are anagrams, and why.
func comparison(l locale.Language, first, second string) string {
	both := locale.With{"First": chat.Escape(first), "Second": chat.Escape(second)}
	compared := anagram.Compare(first, second)
	var why string
	switch compared.Verdict {
	case anagram.Anagrams:
		return l.Say("anagram.are_anagrams", both)
	case anagram.SameOrder:
		why = l.Say("anagram.same_order")
	case anagram.OnlyAccents:
		why = l.Say("anagram.only_accents")
	}
	return chat.Lines(
		l.Say("anagram.are_not_anagrams", both),
		why,
		leftOver(l, "anagram.left_in_first", compared.OnlyA),
		leftOver(l, "anagram.left_in_second", compared.OnlyB),
	)
}

func leftOver(l locale.Language, side locale.Message, letters []anagram.Letter) string {
	if len(letters) == 0 {
		return ""
	}
	return l.Say(side, locale.With{"Letters": spaced(letters)})
}

func spaced(letters []anagram.Letter) string {
	// Folding can make three letters of one character, so the longest texts would outgrow a message.
	const room = 450
	var list []rune
	for _, letter := range letters {
		if list = append(list, []rune(" "+string(letter))...); len(list) > room {
			list = append(list[:room], '…')
			break
		}
	}
	return chat.Escape(string(list))
}
