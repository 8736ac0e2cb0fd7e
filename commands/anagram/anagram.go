// Package anagram is /anagram: it checks two texts, or searches one and keeps the results for their pages.
// Its builder lets people make an anagram word by word. It owns the options, the bound on searches and the wording.
// Letters, words and ranking are in games/anagram.
package anagram

import (
	"parlor/commands/view"
	"parlor/games/anagram"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// The buttons' actions.
const (
	searchButton   = "anagram:search"    // the key is a phrase to search in English
	searchInButton = "anagram:search_in" // the key is a language, a space and the phrase
	insideButton   = "anagram:inside"    // the key is a search for the words inside
	pageButton     = "anagram:page"      // the key is a search; page
	buildButton    = "anagram:build"     // the key is a language, a space and the text, with percent-encoding
)

// The actions on a page of Build. The key is a draft, and the first number is how often that has changed.
const (
	pickButton  = "anagram:pick" // changes, offer
	moreButton  = "anagram:more" // changes, page
	wordButton  = "anagram:word"
	typedDialog = "anagram:typed"
	undoButton  = "anagram:undo"
	shareButton = "anagram:share"
)

// longestID is Discord's limit for a button's ID.
const longestID = 100

// Feature is the anagram checker and finder. Each has search workers of its own.
func Feature() play.Feature { return newSearcher(searchWorkers(), findIn).feature() }

func (s searcher) feature() play.Feature {
	return play.Feature{
		Commands: commands,
		Actions:  map[string]play.Action{"anagram": s.checkOrSearch},
		Buttons: map[string]play.Button{
			searchButton:   {Run: play.OncePerPerson(s.searchPair)},
			searchInButton: {Run: play.OncePerPerson(s.searchPairIn)},
			insideButton:   {Run: play.OncePerPerson(s.showInside)},
			pageButton:     {Numbers: 1, Run: s.turnPage},
			buildButton:    {Run: play.OncePerPerson(s.openDraft)},
			pickButton:     {Numbers: 2, Run: s.onDraft(s.pickWord)},
			moreButton:     {Numbers: 2, Run: s.onDraft(showMore)},
			wordButton:     {Numbers: 1, Run: s.onDraft(askForWords)},
			typedDialog:    {Numbers: 1, Run: s.onDraft(s.typeWords)},
			undoButton:     {Numbers: 1, Run: s.onDraft(undo)},
			shareButton:    {Numbers: 1, Run: s.onDraft(s.share)},
		},
		Help: play.Help{Topic: "anagram", Name: "anagram.help_name", Emoji: view.AnagramEmoji, Page: "anagram.help_page"},
	}
}

func commands(l locale.Language) []chat.Command {
	return []chat.Command{{
		Name: "anagram", Description: l.Say("anagram.command"),
		Options: []chat.Option{
			{Name: "text", Description: l.Say("anagram.option_text"), Required: true, Max: maxTextLength},
			{Name: "other", Description: l.Say("anagram.option_other"), Max: maxTextLength},
			{Name: "include", Description: l.Say("anagram.option_include"), Max: maxTextLength},
			{Name: "exclude", Description: l.Say("anagram.option_exclude"), Max: maxTextLength},
			{Name: "max_words", Description: l.Say("anagram.option_max_words"), Kind: chat.NumberOption, Min: 1, Max: anagram.MaxWords},
			{Name: "inside", Description: l.Say("anagram.option_inside"), Kind: chat.FlagOption},
			{Name: "blanks", Description: l.Say("anagram.option_blanks"), Kind: chat.NumberOption, Max: anagram.MaxBlanks},
			{Name: "language", Description: l.Say("anagram.option_language"), Choices: chat.LanguageChoices()},
		},
	}}
}

// checkOrSearch checks two texts, or two words with no search option and no language. Anything else is a search.
func (s searcher) checkOrSearch(c *play.Call) (chat.Reply, error) {
	t, err := readTexts(c)
	if err != nil {
		return chat.Reply{}, err
	}
	words := wordsOf(t.text)
	option := searchOption(c)
	switch {
	case c.Given("other") && option != "":
		return chat.Reply{}, c.Refuse("anagram.check_and_search", locale.With{"Option": option})
	case c.Given("other"):
		return s.checkTexts(c, t.text, t.other)
	case len(words) == 2 && option == "" && !c.Given("language"):
		return s.checkWords(c, t.text, words[0], words[1])
	}
	return s.search(c, t, chosenLanguage(c))
}

// chosenLanguage is that of the words, or empty if the call leaves it to the reply's.
func chosenLanguage(c *play.Call) locale.Language {
	if !c.Given("language") {
		return ""
	}
	return locale.Of(c.Text("language", ""))
}

// searchOption names an option that asks for a search, if there is one. inside:False and blanks:0 ask for nothing.
func searchOption(c *play.Call) string {
	for _, name := range []string{"include", "exclude", "max_words"} {
		if c.Given(name) {
			return name
		}
	}
	switch {
	case c.Flag("inside"):
		return "inside"
	case c.Number("blanks", 0) != 0:
		return "blanks"
	}
	return ""
}
