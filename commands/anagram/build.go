package anagram

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/games/anagram"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const maxOffers = 5 * offersPerPage

// openDraft gives whoever presses Build a page of their own. Only this counts against the rate limit, and no later step.
func (s searcher) openDraft(c *play.Call) (chat.Reply, error) {
	words, encoded, _ := strings.Cut(c.Press.Key, " ")
	text, err := url.PathUnescape(encoded)
	if err != nil {
		return chat.Reply{}, c.Unknown()
	}
	if _, err := anagram.ReadPhrase(text); err != nil {
		return chat.Reply{}, explain(c, err, text)
	}
	if err := s.daily.refuseSolving(c, texts{text: text}); err != nil {
		return chat.Reply{}, err
	}
	d := &draft{
		Header: play.Header{ID: play.NewID(), Owner: c.From.ID, Language: c.Reader, Expires: c.Now.Add(draftLifetime)},
		Words:  locale.Of(words), Text: text,
	}
	next, err := onWorker(c, s.workers, workerWait, func() (anagram.Offers, error) { return s.offersAfter(c, d, anagram.Offer{}) })
	if err != nil {
		return chat.Reply{}, err
	}
	d.Steps = []step{{Next: next}}
	c.Save(d)
	reply := showDraft(c.Request, d, 0)
	reply.Edit = false
	return reply, nil
}

// offersAfter searches for the words that can follow a choice. It never offers an open word of the daily.
func (s searcher) offersAfter(c *play.Call, d *draft, choice anagram.Offer) (anagram.Offers, error) {
	query := anagram.NextQuery{Draft: d.with(choice.Word), Known: choice.Rest, Limit: maxOffers}
	for _, open := range s.daily.at(c.Now).words {
		query.Secret = append(query.Secret, open.rack)
	}
	ctx, stop := context.WithTimeout(c.Context(), searchBudget)
	defer stop()
	return anagram.In(string(d.Words)).Next(ctx, query)
}

// onDraft makes the action of a page's button. If the button is outdated, the action only shows the page as it is now.
func (s searcher) onDraft(act func(*play.Call, *draft) (chat.Reply, error)) play.Action {
	return func(c *play.Call) (chat.Reply, error) {
		d, err := play.Load[draft](c, c.Press.Key)
		switch {
		case errors.Is(err, play.ErrNotFound):
			return chat.Reply{}, c.Refuse("anagram.build_lapsed")
		case err != nil:
			return chat.Reply{}, err
		case d.Owner != c.From.ID:
			return chat.Reply{}, c.Refuse("anagram.build_not_yours")
		}
		// The text's letters may have become those of the daily's word since the page was opened.
		if err := s.daily.refuseSolving(c, texts{text: d.Text}); err != nil {
			return chat.Reply{}, err
		}
		if c.Press.Numbers[0] == d.Changes {
			return act(c, d)
		}
		reply := showDraft(c.Request, d, 0)
		if c.Answer != "" {
			reply.Text = chat.Lines(reply.Text, c.Reader.Say("anagram.build_outdated"))
		}
		return reply, nil
	}
}

func (s searcher) pickWord(c *play.Call, d *draft) (chat.Reply, error) {
	offers := d.offers().Words
	i := c.Press.Numbers[1]
	if i < 0 || i >= len(offers) {
		return chat.Reply{}, c.Unknown()
	}
	return s.addStep(c, d, offers[i], false)
}

func (s searcher) addStep(c *play.Call, d *draft, choice anagram.Offer, typed bool) (chat.Reply, error) {
	if err := takeWorker(c, s.workers, workerWait); err != nil {
		return chat.Reply{}, err
	}
	defer s.workers.Release(1)
	next, err := s.offersAfter(c, d, choice)
	if err != nil {
		return chat.Reply{}, explainWords(c, d, err)
	}
	d.Steps = append(d.Steps, step{Words: choice.Word, Typed: typed, Next: next})
	d.Changes++
	c.Save(d)
	return showDraft(c.Request, d, 0), nil
}

func showMore(c *play.Call, d *draft) (chat.Reply, error) {
	return showDraft(c.Request, d, c.Press.Numbers[1]), nil
}

func undo(c *play.Call, d *draft) (chat.Reply, error) {
	if len(d.Steps) > 1 {
		d.Steps = d.Steps[:len(d.Steps)-1]
		d.Changes++
		c.Save(d)
	}
	return showDraft(c.Request, d, 0), nil
}

func askForWords(c *play.Call, d *draft) (chat.Reply, error) {
	return chat.Reply{Dialog: wordsDialog(c.Reader, d)}, nil
}

// typeWords adds the player's own words. They are posted as typed, so they may hold no digit or emoji: those would be
// shown without being letters of the text. That also keeps out mentions and times, which hold digits.
func (s searcher) typeWords(c *play.Call, d *draft) (chat.Reply, error) {
	words := strings.Join(strings.Fields(c.Answer), " ")
	plain, digits := anagram.WithoutDigits(words)
	switch {
	case utf8.RuneCountInString(d.built()+words) > maxTextLength:
		return chat.Reply{}, c.Refuse("anagram.build_too_long", locale.With{"Most": strconv.Itoa(maxTextLength)})
	case digits || strings.ContainsFunc(plain, isEmoji):
		return chat.Reply{}, c.Refuse("anagram.build_only_letters")
	case lacksLetters(words):
		return chat.Reply{}, c.Refuse("anagram.nothing_to_read")
	}
	left, err := d.with(words).Left()
	if err != nil {
		return chat.Reply{}, explainWords(c, d, err)
	}
	if err := s.daily.refuseSolving(c, texts{text: left}); err != nil {
		return chat.Reply{}, err
	}
	return s.addStep(c, d, anagram.Offer{Word: words}, true)
}

func isEmoji(r rune) bool { return unicode.Is(unicode.So, r) || r == '\ufe0f' }

// explainWords turns a mistake in a step's words into its refusal.
func explainWords(c *play.Call, d *draft, err error) error {
	if lacking, ok := errors.AsType[anagram.IncludeError](err); ok {
		return c.Refuse("anagram.build_lacks_letters", locale.With{"Letters": spaced(lacking.Missing), "Left": spaced(anagram.Letters(d.left()))})
	}
	if foreign, ok := errors.AsType[anagram.AlphabetError](err); ok {
		return c.Refuse("anagram.build_not_a_to_z", locale.With{"Letter": chat.Escape(string(foreign.Letter))})
	}
	if errors.Is(err, anagram.ErrNotRearranged) {
		return c.Refuse("anagram.build_not_rearranged")
	}
	return err
}

// share posts a finished anagram once. Opening the page paid for one post, so each further anagram counts as a start.
func (s searcher) share(c *play.Call, d *draft) (chat.Reply, error) {
	built := d.built()
	_, blocked := audience(c, d.Words, d.readings()...)
	switch {
	case d.left() != "":
		return showDraft(c.Request, d, 0), nil
	case slices.Contains(d.Shared, built):
		return chat.Reply{}, c.Refuse("anagram.share_repeated")
	case blocked:
		return chat.Reply{}, c.Refuse("anagram.share_blocked")
	case s.daily.at(c.Now).in(d.readings()...):
		return chat.Reply{}, c.Refuse("anagram.share_spoils_daily")
	}
	if err := c.RequireAudience(); err != nil {
		return chat.Reply{}, err
	}
	if len(d.Shared) > 0 {
		c.CountStart()
	}
	d.Shared = append(d.Shared, built)
	c.Save(d)
	return showShared(c.Request, c.PublicLanguage(), d), nil
}
