package anagram

import (
	"cmp"
	"errors"
	"time"

	"parlor/games/anagram"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	pageSize       = anagram.PageSize
	searchLifetime = 7 * 24 * time.Hour
)

// search is one person's search with its results, kept so that its pages stay the same.
type search struct {
	play.Header
	Words    locale.Language `json:"words,omitempty"` // the results' language, English if empty; the wording's is the Header's
	Text     string          `json:"text"`
	Anagrams []string        `json:"anagrams"`
	More     bool            `json:"more,omitempty"`
	CutShort bool            `json:"cut_short,omitempty"`
	Inside   bool            `json:"inside,omitempty"`
	Blanks   int             `json:"blanks,omitempty"`
	Digits   bool            `json:"digits,omitempty"` // some were left out
}

func newHeader(c *play.Call, l locale.Language) play.Header {
	return play.Header{ID: play.NewID(), Owner: c.From.ID, Language: l, Expires: c.Now.Add(searchLifetime)}
}

func (*search) Kind() play.Kind { return "search" }

// Metadata has nothing to add to the header: a search names only its owner, and has no clock.
func (*search) Metadata() play.Metadata { return play.Metadata{} }

func (s *search) Validate() error {
	if len(s.Anagrams) == 0 {
		return errors.New("the search has no results")
	}
	return nil
}

func (s *search) pages() int { return (len(s.Anagrams) + pageSize - 1) / pageSize }

// page lists the anagrams on a page that exists. Pages count from 0.
func (s *search) page(n int) []string {
	return s.Anagrams[n*pageSize : min((n+1)*pageSize, len(s.Anagrams))]
}

// pressedSearch loads the search that a button names. Its letters may have become those of the daily's word since.
func (s searcher) pressedSearch(c *play.Call) (*search, error) {
	kept, err := play.Load[search](c, c.Press.Key)
	if errors.Is(err, play.ErrNotFound) {
		return nil, c.Refuse("anagram.search_lapsed")
	}
	if err != nil {
		return nil, err
	}
	return kept, s.daily.refuseSolving(c, texts{text: kept.Text})
}

// firstPage shows a new search, and keeps it if it has more pages.
func (s searcher) firstPage(c *play.Call, found *search, private bool) chat.Reply {
	spoils := s.daily.at(c.Now).inSearch(found)
	if spoils {
		found.Language = c.Reader
	}
	if found.pages() > 1 {
		c.Save(found)
	}
	reply := showPage(c.Request, found, 0)
	reply.Private = private
	return withheld(c, reply, spoils)
}

// showInside shows the shorter words of a search that found no anagram. Whoever presses gets their own copy to page through.
func (s searcher) showInside(c *play.Call) (chat.Reply, error) {
	kept, err := s.pressedSearch(c)
	if err != nil {
		return chat.Reply{}, err
	}
	c.CountStart()
	l, private := audience(c, cmp.Or(kept.Words, locale.English), kept.Text)
	own := *kept
	own.Header = newHeader(c, l)
	return s.firstPage(c, &own, private), nil
}

func (s searcher) turnPage(c *play.Call) (chat.Reply, error) {
	kept, err := s.pressedSearch(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case kept.Owner != c.From.ID:
		return chat.Reply{}, c.Refuse("anagram.search_not_yours")
	}
	// If the results now spoil the daily's word, further pages are private.
	spoils := s.daily.at(c.Now).inSearch(kept)
	reply := showPage(c.Request, kept, c.Press.Numbers[0])
	reply.Edit = !spoils || c.Message.Private
	return withheld(c, reply, spoils), nil
}
