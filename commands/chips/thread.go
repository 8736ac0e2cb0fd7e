package chips

import (
	"errors"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

const proposalLifetime = 15 * time.Minute

// proposal is a game that was asked for in a busy channel. It is stored because a button's ID has no room for names.
type proposal struct {
	turns.Match
	terms
}

// Kind implements play.Snapshot.
func (*proposal) Kind() play.Kind { return "chips-proposal" }

// Describe implements play.Snapshot.
func (p *proposal) Describe() play.Facts { return play.Facts{Players: p.People()} }

// Validate implements play.Snapshot.
func (p *proposal) Validate() error {
	if g := (game{terms: p.terms, Match: p.Match}); !g.seatsFit() || p.Clock < 1 {
		return errors.New("no game has these seats and this clock")
	}
	return p.Check(false)
}

// offerThread keeps a game that could not start, and returns the button that starts it in a thread.
func offerThread(c *play.Call, wanted *game) [][]chat.Button {
	header := play.Header{ID: wanted.ID, Owner: c.From.ID, Expires: c.Now.Add(proposalLifetime)}
	c.Save(&proposal{turns.Match{Header: header, Seats: wanted.Seats}, wanted.terms})
	return [][]chat.Button{{{ID: chat.ButtonID("chips:thread", wanted.ID), Label: c.Reader.Say("chips.button_thread"), Style: chat.Primary}}}
}

func (f *feature) playInThread(c *play.Call) (chat.Reply, error) {
	p, err := takeUpProposal(c)
	if err != nil {
		return chat.Reply{}, err
	}
	g, err := f.challenge(c, p.terms, p.Seats)
	if err != nil {
		return chat.Reply{}, err
	}
	g.rename(c.From)
	if err := f.moveHAL(c, g); err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.StartInThread(g, threadName(g), func() chat.Reply { return turns.Notice(c, g) }, "chips.in_thread")
	reply.Edit = true
	return reply, err
}

// takeUpProposal loads the sender's proposal, and stages its end.
func takeUpProposal(c *play.Call) (*proposal, error) {
	p, err := play.Load[proposal](c, c.Press.Key)
	switch {
	case errors.Is(err, play.ErrNotFound):
		return nil, c.Refuse("chips.thread_offer_gone")
	case err != nil:
		return nil, err
	case p.Owner != c.From.ID:
		return nil, c.Refuse("chips.thread_asker_only")
	}
	p.Expires = c.Now
	c.Save(p)
	return p, nil
}

func threadName(g *game) string {
	names := make([]string, len(g.Seats))
	for seat, player := range g.Seats {
		names[seat] = chat.Unformatted(player.Name)
	}
	return g.Language.Say("chips.thread_name", locale.With{"Names": g.Language.And(names...)})
}
