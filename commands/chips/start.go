package chips

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"time"

	"parlor/commands/view"
	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// idleLimit is how long a game that somebody has not yet moved in can hold its channel.
const idleLimit = 2 * time.Minute

// idle reports whether a new game may take the channel.
func (g *game) idle(now time.Time) bool {
	return !g.underway() && !now.Before(g.TurnBegan.Add(idleLimit))
}

func (f *feature) start(c *play.Call) (chat.Reply, error) {
	seats, err := namedPlayers(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.begin(c, askedTerms(c, len(seats)), seats)
}

func (f *feature) rematch(c *play.Call) (chat.Reply, error) {
	last, err := pressedGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	_, seated := last.SeatOf(c.From)
	switch {
	case !seated:
		return chat.Reply{}, c.Refuse("chips.rematch_players_only")
	case !last.Over(): // no board of it has this button
		return chat.Reply{}, c.Unknown()
	}
	// If one of its players is forgotten meanwhile, it is gone and the commit fails, so that they are not seated again.
	c.Save(last)
	return f.begin(c, last.terms, slices.Concat(last.Seats[1:], last.Seats[:1]))
}

// begin starts a game, if the channel is free or can be freed.
func (f *feature) begin(c *play.Call, t terms, seats []chat.Person) (chat.Reply, error) {
	// This comes first, because a replaced challenge counts towards the limit on the new one.
	holder, err := freeChannel(c)
	if err != nil {
		return chat.Reply{}, err
	}
	g, err := f.challenge(c, t, seats)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case holder != nil:
		return refuseSecondGame(c, holder, g), nil
	}
	c.CountStart()
	if err := f.moveHAL(c, g); err != nil {
		return chat.Reply{}, err
	}
	return saveAndShow(c, g)
}

// challenge is newGame for players whom the sender has named, and who may not want to hear of it.
func (f *feature) challenge(c *play.Call, t terms, seats []chat.Person) (*game, error) {
	g, err := f.newGame(c, t, seats)
	if err != nil {
		return nil, err
	}
	g.Unpinged, err = turns.Challenge(c, seats...)
	return g, err
}

// newGame refuses terms that the rules or HAL cannot play.
func (f *feature) newGame(c *play.Call, t terms, seats []chat.Person) (g *game, err error) {
	g = &game{
		Match: turns.New(c, seats...), terms: t, Starter: c.From.ID, StarterName: c.From.Name,
	}
	if g.state, err = rules.New(t.Setup); err != nil {
		return nil, refuseSetup(c, t.Setup, err)
	}
	if g.againstHAL() {
		_, err = f.solve(c, t.Setup)
	}
	return g, err
}

// freeChannel ends a game that has idled too long to hold the channel. It returns one that still holds it.
func freeChannel(c *play.Call) (holder *game, err error) {
	holder, err = play.LoadRunning[game](c)
	switch {
	case errors.Is(err, play.ErrNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	case !holder.idle(c.Now):
		return holder, nil
	}
	return nil, replace(c, holder)
}

func replace(c *play.Call, g *game) error {
	g.Finish(c, replaced, 0)
	c.Save(g)
	return g.OnEnd(c)
}

// refuseSecondGame links to the game that holds the channel, and offers the wanted one a thread where it can.
func refuseSecondGame(c *play.Call, holder, wanted *game) chat.Reply {
	l := c.Reader
	link := "https://discord.com/" + path.Join("channels", cmp.Or(c.Place.Guild, "@me"), c.Place.Channel, holder.Message) // without one, the channel
	reply := chat.Reply{Private: true, Outcome: chat.Refused}
	var seat, advice, expiry string
	_, playing := holder.SeatOf(c.From)
	switch {
	case c.OpenThread != nil:
		advice = l.Say("chips.held_offer_thread")
		reply.Buttons = offerThread(c, wanted)
	case c.Place.Guild != "":
		advice = l.Say("chips.held_go_elsewhere")
	case playing:
		advice = l.Say("chips.held_finish_first")
	default:
		advice = l.Say("chips.held_wait")
	}
	if holder.open() && !playing {
		seat = l.Say("chips.held_has_seat")
		reply.Buttons = append(reply.Buttons, []chat.Button{joinButton(l, holder)})
	}
	if !holder.underway() {
		expiry = l.Say("chips.held_until", locale.With{"When": chat.Relative(holder.TurnBegan.Add(idleLimit))})
	}
	reply.Text = chat.Lines(l.Say("chips.held", locale.With{"Link": link}), advice, seat, expiry)
	return reply
}

const proposalLifetime = 15 * time.Minute

// proposal is a game that was asked for in a busy channel. It is stored because a button's ID has no room for names.
type proposal struct {
	turns.Match
	terms
}

// Kind implements play.Document.
func (*proposal) Kind() play.Kind { return "chips-proposal" }

// Metadata implements play.Document.
func (p *proposal) Metadata() play.Metadata { return play.Metadata{Players: p.HumanIDs()} }

// Validate implements play.Document.
func (p *proposal) Validate() error {
	g := (game{terms: p.terms, Match: p.Match})
	if !g.seatsFit() || p.Clock < 1 {
		return errors.New("no game has these seats and this clock")
	}
	return p.ValidateEnding(false)
}

// offerThread keeps a game that could not start, and returns the button that starts it in a thread.
func offerThread(c *play.Call, wanted *game) [][]chat.Button {
	header := play.Header{ID: wanted.ID, Owner: c.From.ID, Expires: c.Now.Add(proposalLifetime)}
	c.Save(&proposal{turns.Match{Header: header, Seats: wanted.Seats}, wanted.terms})
	return [][]chat.Button{{{ID: chat.ButtonID("chips:thread", wanted.ID), Emoji: view.ThreadEmoji, Label: c.Reader.Say("chips.button_thread"), Style: chat.Primary}}}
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
	reply, err := c.StartInThread(g, threadName(g), func() chat.Reply { return turns.NewMessage(c, g) }, "chips.in_thread")
	reply.Edit = true
	return reply, err
}

// takeUpProposal loads the sender's proposal, and ends it when the call commits.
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
