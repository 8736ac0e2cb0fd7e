package anagram

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlor/commands/view"
	"parlor/games/anagram"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

const (
	buildEmoji    = "🧱"
	offersPerPage = 12
	offersPerRow  = 3 // as many as fit a phone
)

// buildButtonFor opens a draft of a text. Its ID carries the text, so nothing is stored until it is pressed. Where an
// ID cannot hold the text as typed, it carries the phrase, which always fits.
func buildButtonFor(l, words locale.Language, text string) chat.Button {
	prefix := string(cmp.Or(words, locale.English)) + " "
	id := chat.ButtonID(buildButton, prefix+strings.NewReplacer("%", "%25", ":", "%3A").Replace(text))
	if len(id) > longestID {
		phrase, _ := anagram.ReadPhrase(text) // It has been searched.
		id = chat.ButtonID(buildButton, prefix+phrase.String())
	}
	return chat.Button{ID: id, Emoji: buildEmoji, Label: l.Say("anagram.button_build")}
}

// withBuild adds Build to a search's one row of buttons.
func withBuild(reply chat.Reply, s *search) chat.Reply {
	reply.Buttons = [][]chat.Button{append(slices.Concat(reply.Buttons...), buildButtonFor(s.Language, s.Words, s.Text))}
	return reply
}

// showDraft replaces a draft's page, with one page of its offers. After the last page comes the first again.
func showDraft(r chat.Request, d *draft, page int) chat.Reply {
	var reply chat.Reply
	if d.left() == "" {
		reply = showFinished(r, d)
	} else {
		reply = showOffers(r, d, page)
	}
	reply.Private = true
	reply.Personal = true
	reply.Edit = true
	return reply
}

func showOffers(r chat.Request, d *draft, page int) chat.Reply {
	l := r.Reader
	offers := d.offers()
	pages := max(1, (len(offers.Words)+offersPerPage-1)/offersPerPage)
	page = max(page, 0) % pages

	quoted := locale.With{"Text": literal(d.Text)}
	title := l.Say("anagram.build_title", quoted)
	var notes []string
	if len(d.Steps) > 1 {
		title = literal(d.built()) + " …"
		notes = append(notes, l.Say("anagram.build_from", quoted))
	} else if _, digits := anagram.WithoutDigits(d.Text); digits {
		notes = append(notes, l.Say("anagram.digits_left_out"))
	}
	if page > 0 {
		notes = append(notes, l.Say("anagram.build_page", locale.With{"Page": strconv.Itoa(page + 1), "Pages": strconv.Itoa(pages)}))
	}
	if offers.CutShort {
		notes = append(notes, l.Say("anagram.build_cut_short"))
	}
	letters := "**" + l.Say("anagram.letters_left", locale.With{"Letters": spaced(anagram.Letters(d.left()))}) + "**"
	reply := view.Embed(r, view.AnagramColour, chat.Lines(headline(buildEmoji, title), letters, prompt(l, d), view.SmallPrint(notes...)))

	var words []chat.Button
	for i := page * offersPerPage; i < min((page+1)*offersPerPage, len(offers.Words)); i++ {
		words = append(words, chat.Button{ID: chat.ButtonID(pickButton, d.ID, d.Changes, i), Label: offers.Words[i].Word, Style: chat.Primary})
	}
	var controls []chat.Button
	if pages > 1 {
		controls = append(controls, chat.Button{ID: chat.ButtonID(moreButton, d.ID, d.Changes, page+1), Emoji: "➡️", Label: l.Say("anagram.button_more")})
	}
	own := chat.Button{ID: chat.ButtonID(wordButton, d.ID, d.Changes), Emoji: "✏️", Label: l.Say("anagram.button_word")}
	if len(words) == 0 {
		own.Style = chat.Primary
	}
	reply.Buttons = append(slices.Collect(slices.Chunk(words, offersPerRow)), append(controls, own, undoButtonFor(l, d)))
	return reply
}

// prompt says what to do next, where the buttons do not make that clear.
func prompt(l locale.Language, d *draft) string {
	started := len(d.Steps) > 1
	stuck := len(d.offers().Words) == 0
	switch {
	case stuck && started:
		return l.Say("anagram.build_stuck")
	case stuck:
		return l.Say("anagram.build_none")
	case started:
		return ""
	}
	return l.Say("anagram.build_pick")
}

func showFinished(r chat.Request, d *draft) chat.Reply {
	l := r.Reader
	reply := view.Embed(r, view.AnagramColour, chat.Lines(headline("🎉", literal(d.built())), l.Say("anagram.build_done", locale.With{"Text": literal(d.Text)})))
	share := chat.Button{ID: chat.ButtonID(shareButton, d.ID, d.Changes), Emoji: view.ShareEmoji, Label: l.Say("anagram.button_share"), Style: chat.Primary}
	reply.Buttons = [][]chat.Button{{share, undoButtonFor(l, d)}}
	return reply
}

func undoButtonFor(l locale.Language, d *draft) chat.Button {
	return chat.Button{ID: chat.ButtonID(undoButton, d.ID, d.Changes), Emoji: view.BackEmoji, Label: l.Say("anagram.button_undo"), Disabled: len(d.Steps) == 1}
}

// wordsDialog repeats the letters, because on a phone it hides the page. Many letters fit its label only without spaces.
func wordsDialog(l locale.Language, d *draft) *chat.Dialog {
	const mostSpaced = 23
	letters := d.left()
	if len(letters) <= mostSpaced {
		letters = spaced(anagram.Letters(letters))
	}
	title := l.Say("anagram.build_dialog_title")
	return &chat.Dialog{ID: chat.ButtonID(typedDialog, d.ID, d.Changes), Title: title, Label: cmp.Or(letters, title)}
}

// showShared is the public post. Its button lets others try the same text.
func showShared(r chat.Request, l locale.Language, d *draft) chat.Reply {
	credit := l.Say("anagram.shared", locale.With{"Text": literal(d.Text), "Name": r.From.SafeName()})
	reply := view.Embed(r, view.AnagramColour, chat.Lines(headline(view.AnagramEmoji, literal(d.built())), credit))
	reply.Buttons = [][]chat.Button{{buildButtonFor(l, d.Words, d.Text)}}
	return reply
}

var dotAfterLetter = regexp.MustCompile(`(\pL)\.`)

// literal is chat.Escape for what can be shared. It also breaks up an address that has no scheme, such as www.example.com.
func literal(text string) string { return dotAfterLetter.ReplaceAllString(chat.Escape(text), `$1\.`) }
