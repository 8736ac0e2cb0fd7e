package anagram

import (
	"cmp"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/commands/view"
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
	l, private := audience(c, chosenLanguage(c), first, second)
	spoils := s.daily.at(c.Now).in(first, second, first+second)
	l, private = lookUp(c, l, private, spoils)
	reply := view.Embed(c.Request, view.AnagramColour, compare(l, first, second).leading())
	reply.Private = private
	return withheld(c, reply, spoils), nil
}

// checkWords compares the two words of a text. They may be meant as a phrase, so it offers a search; and if they are
// not anagrams they are probably a name, so it shows how that search begins. With two capitals, that comes first.
func (s searcher) checkWords(c *play.Call, text, first, second string) (chat.Reply, error) {
	query, digits, unsearchable := readQuery(c, texts{text: text})
	l, private := audience(c, "", text)
	best := search{Words: l}
	name := unsearchable == nil && !anagram.Check(first, second)
	if name {
		if err := s.daily.refuseSolving(c, texts{text: text}); err != nil {
			return chat.Reply{}, err
		}
		found, err := s.preview(c, l, query)
		if err == nil {
			best = found
		} else if _, ok := errors.AsType[play.Refusal](err); !ok {
			return chat.Reply{}, err
		}
	}
	open := s.daily.at(c.Now)
	spoils := open.in(text, first+second) || open.in(best.Anagrams...)
	l, private = lookUp(c, l, private, spoils)
	compared := compare(l, first, second)
	reply := view.Embed(c.Request, view.AnagramColour, compared.leading())
	reply.Private = private
	if unsearchable == nil {
		button := chat.Button{ID: searchButtonID(best.Words, text, query.Phrase), Emoji: searchEmoji, Label: l.Say("anagram.button_search")}
		reply.Buttons = [][]chat.Button{{button}}
	}
	if name {
		best.Language = l
		best.Text = text
		best.Digits = digits
		reply = withPreview(reply, &best, compared, capitalised(first) && capitalised(second))
	}
	return withheld(c, reply, spoils), nil
}

// withPreview adds a name's best anagrams to a check, and makes the search its main button.
func withPreview(reply chat.Reply, best *search, compared comparison, anagramsFirst bool) chat.Reply {
	button := &reply.Buttons[0][0]
	button.Style = chat.Primary
	preview := showPreview(best, *button)
	reply.Text = chat.Lines(compared.leading(), preview)
	if len(best.Anagrams) == 0 {
		return reply
	}
	if anagramsFirst {
		reply.Text = chat.Paragraphs(preview, compared.following())
	}
	return withBuild(reply, best)
}

func capitalised(word string) bool {
	initial, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(initial)
}

// showPreview lists a search's best anagrams or, without any, points to its button.
func showPreview(best *search, button chat.Button) string {
	if len(best.Anagrams) == 0 {
		return best.Language.Say("anagram.offer_search", locale.With{"Text": chat.Escape(best.Text), "Button": button.Label})
	}
	return chat.Lines(heading(best), chat.Lines(best.Anagrams...), view.SmallPrint(append(leftOut(best), standing(best, 0)...)...))
}

// searchButtonID carries the text as typed, so that the search reads as if it had been asked for. Where an ID cannot
// hold that, it carries the phrase, which always fits.
func searchButtonID(words locale.Language, text string, phrase anagram.Phrase) string {
	action := searchButton
	prefix := ""
	if cmp.Or(words, locale.English) != locale.English {
		action = searchInButton
		prefix = string(words) + " "
	}
	id := chat.ButtonID(action, prefix+text)
	if len(id) <= longestID && !strings.Contains(text, ":") {
		return id
	}
	return chat.ButtonID(action, prefix+phrase.String())
}

// lookUp decides whether a check is public or private. A public one counts against the limit on look-ups.
func lookUp(c *play.Call, l locale.Language, private, spoils bool) (locale.Language, bool) {
	if spoils || !private && c.CountLookUp() {
		return c.Reader, true
	}
	return l, private
}

// comparison says whether two texts are anagrams, and why.
type comparison struct{ emoji, verdict, why string }

// leading is the comparison as the start of a message.
func (c comparison) leading() string { return chat.Lines(headline(c.emoji, c.verdict), c.why) }

// following is the comparison below something that matters more.
func (c comparison) following() string { return chat.Lines(c.emoji+" "+c.verdict, c.why) }

func compare(l locale.Language, first, second string) comparison {
	both := locale.With{"First": chat.Escape(first), "Second": chat.Escape(second)}
	compared := anagram.Compare(first, second)
	said := comparison{emoji: "❌", verdict: l.Say("anagram.are_not_anagrams", both)}
	switch compared.Verdict {
	case anagram.Anagrams:
		said = comparison{emoji: "✅", verdict: l.Say("anagram.are_anagrams", both), why: l.Say("anagram.other_order")}
	case anagram.SameOrder:
		said.why = l.Say("anagram.same_order")
	case anagram.DifferentLetters:
		said.why = chat.Lines(leftOver(l, "anagram.left_in_first", compared.OnlyA), leftOver(l, "anagram.left_in_second", compared.OnlyB))
	}
	if compared.AccentsDiffer {
		said.why = chat.Lines(said.why, l.Say("anagram.accents_differ"))
	}
	return said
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
		list = append(list, []rune(" "+string(letter))...)
		if len(list) > room {
			list = append(list[:room], '…')
			break
		}
	}
	return chat.Escape(string(list))
}
