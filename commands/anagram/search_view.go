package anagram

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/commands/view"
	"parlor/games/anagram"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// showPage shows the nearest page that exists.
func showPage(r chat.Request, s *search, page int) chat.Reply {
	l := s.Language
	page = min(max(page, 0), s.pages()-1)
	text := chat.Lines(heading(s), chat.Lines(s.page(page)...), view.SmallPrint(leftOut(s)...), view.SmallPrint(standing(s, page)...))
	reply := view.Embed(r, view.AnagramColour, text)
	reply.Personal = true
	if s.pages() > 1 {
		reply.Buttons = [][]chat.Button{{
			{ID: chat.ButtonID(pageButton, s.ID, page-1), Emoji: "⬅️", Label: l.Say("anagram.button_back"), Disabled: page == 0},
			{ID: chat.ButtonID(pageButton, s.ID, page+1), Emoji: "➡️", Label: l.Say("anagram.button_next"), Disabled: page == s.pages()-1, Style: chat.Primary},
		}}
	}
	return withBuild(reply, s)
}

// searchEmoji is on the buttons that start a search.
const searchEmoji = "🔎"

// headline is a heading, unless the texts that it quotes are so long that large letters would fill a phone's screen.
func headline(emoji, text string) string {
	const longestHeading = 100
	if utf8.RuneCountInString(text) > longestHeading {
		return emoji + " " + text
	}
	return view.Heading(emoji, text)
}

func heading(s *search) string { return headline(view.AnagramEmoji, title(s)) }

// title says what a search lists.
func title(s *search) string {
	l := s.Language
	text := locale.With{"Text": chat.Escape(s.Text)}
	switch {
	case s.Inside && s.Blanks > 0:
		return l.Count("anagram.results_inside_with_blanks", s.Blanks, text)
	case s.Inside:
		return l.Say("anagram.results_inside", text)
	case s.Blanks > 0:
		return l.Count("anagram.results_with_blanks", s.Blanks, text)
	}
	return l.Say("anagram.results", text)
}

// leftOut names what the search ignored in the text, in case the sender meant it to count.
func leftOut(s *search) (sentences []string) {
	if s.Digits {
		sentences = append(sentences, s.Language.Say("anagram.digits_left_out"))
	}
	if holdsQuestionMark(s.Text) {
		sentences = append(sentences, s.Language.Say("anagram.question_mark_left_out"))
	}
	return sentences
}

// standing says where a page stands among the results, and whether better ones may have been missed.
func standing(s *search, page int) (sentences []string) {
	if s.pages() > 1 {
		position := locale.Message("anagram.page_of_all")
		if s.More || s.CutShort {
			position = "anagram.page_of_best"
		}
		sentences = append(sentences,
			s.Language.Count(position, len(s.Anagrams), locale.With{"Page": strconv.Itoa(page + 1), "Pages": strconv.Itoa(s.pages())}))
	}
	if s.CutShort {
		sentences = append(sentences, s.Language.Say("anagram.cut_short"))
	}
	return sentences
}

// previewSize is how many results stand in for a search: beside a check, or of the words inside a text that has none.
const previewSize = 5

// showNone answers a query that found nothing, with the best of the words inside its text.
func showNone(r chat.Request, query anagram.Query, inside *search, cutShort bool) chat.Reply {
	l := inside.Language
	none := locale.Message("anagram.none_found")
	switch {
	case query.Inside:
		none = "anagram.none_inside"
	case query.Blanks > 0:
		none = "anagram.none_with_blanks"
	}
	lines := []string{headline("🤷", l.Say(none, locale.With{"Text": chat.Escape(inside.Text)})), advice(l, query)}
	if cutShort {
		lines = append(lines, l.Say("anagram.cut_short"))
	}
	words := inside.Anagrams
	if len(words) > 0 {
		lines = append(lines, heading(inside), chat.Lines(words[:min(previewSize, len(words))]...))
	}
	reply := view.Embed(r, view.AnagramColour, chat.Lines(chat.Lines(lines...), view.SmallPrint(leftOut(inside)...)))
	if len(inside.Anagrams) > previewSize {
		reply.Buttons = [][]chat.Button{{{ID: chat.ButtonID(insideButton, inside.ID), Emoji: searchEmoji, Label: l.Say("anagram.button_inside"), Style: chat.Primary}}}
	}
	return reply
}

// advice names only the changes that the query has room for.
func advice(l locale.Language, query anagram.Query) string {
	letters := len(anagram.Letters(query.Phrase.String()))
	singleWords := query.Inside || query.Blanks > 0
	var tips []string
	if !lacksLetters(query.Include) {
		tips = append(tips, l.Say("anagram.try_without_include"))
	}
	if !lacksLetters(query.Exclude) {
		tips = append(tips, l.Say("anagram.try_without_exclude"))
	}
	// Few words have one letter, so more words help only a text that has two letters for each of them.
	if !singleWords && query.MaxWords < anagram.MaxWords && letters >= 2*(query.MaxWords+1) {
		tips = append(tips, l.Say("anagram.try_more_words", locale.With{"Most": strconv.Itoa(anagram.MaxWords)}))
	}
	switch {
	case len(tips) > 0:
		return strings.Join(tips, " ")
	case !singleWords && letters <= anagram.MaxLetters/2:
		return l.Say("anagram.try_more_letters")
	}
	return l.Say("anagram.try_other_letters")
}
