package chips

import (
	"errors"
	"slices"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

func (f *feature) openTable(c *play.Call) (chat.Reply, error) {
	if err := c.RequireAudience(); err != nil {
		return chat.Reply{}, err
	}
	players := c.Number("players", 2)
	switch {
	case players == 3 && c.Place.Community() == "":
		return chat.Reply{}, c.Refuse("chips.three_alone")
	case players == 3 && c.Given("level"):
		return chat.Reply{}, c.Refuse("chips.level_without_hal")
	}
	return f.begin(c, askedTerms(c, players), []chat.Person{c.From})
}

// tableFromCard is openTable for a button. A second click shows the table that the first opened.
func (f *feature) tableFromCard(c *play.Call) (chat.Reply, error) {
	switch table, err := play.LoadRunning[game](c); {
	case errors.Is(err, play.ErrNotFound):
	case err != nil:
		return chat.Reply{}, err
	case table.open() && table.Seats[0].ID == c.From.ID && !table.idle(c.Now):
		return chat.Reply{}, turns.Refuse(c, table, "chips.table_waiting")
	}
	return f.openTable(c)
}

func (f *feature) join(c *play.Call) (chat.Reply, error) {
	table, err := pressedTable(c)
	if err != nil {
		return chat.Reply{}, err
	}
	seat, seated := table.SeatOf(c.From)
	switch {
	case seated && seat == 0:
		return chat.Reply{}, c.Refuse("chips.own_table")
	case seated:
		return chat.Reply{}, c.Refuse("chips.already_seated")
	}
	if err := c.RequireAudience(); err != nil {
		return chat.Reply{}, err
	}
	return f.seat(c, table, c.From)
}

func (f *feature) playHAL(c *play.Call) (chat.Reply, error) {
	table, err := pressedTable(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case table.Setup.Players != 2: // its board has no such button
		return chat.Reply{}, c.Unknown()
	case table.Seats[0].ID != c.From.ID:
		return chat.Reply{}, c.Refuse("chips.hal_host_only", locale.With{"Name": table.Seats[0].SafeName()})
	}
	return f.seat(c, table, c.HAL())
}

func pressedTable(c *play.Call) (*game, error) {
	table, err := pressedGame(c)
	if err != nil || table.open() && !table.Over() {
		return table, err
	}
	g, err := play.LoadRunning[game](c)
	switch {
	case errors.Is(err, play.ErrNotFound):
		return nil, c.Refuse("chips.table_closed")
	case err != nil:
		return nil, err
	}
	return nil, turns.Refuse(c, g, "chips.table_taken")
}

// seat gives a player the next seat at an open table, and starts its game if that was the last.
func (f *feature) seat(c *play.Call, table *game, player chat.Person) (chat.Reply, error) {
	table.Joined = true
	seats := append(slices.Clone(table.Seats), player)
	if len(seats) < table.Setup.Players {
		table.Seats = seats
		table.Moved(c)
		return saveAndShow(c, table)
	}
	g, err := f.fill(c, table, seats)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := saveAndShow(c, g)
	reply.Replaces = table.BoardMessages(c)
	return reply, err
}

// fill closes a full table, and returns the game that takes its place.
func (f *feature) fill(c *play.Call, table *game, seats []chat.Person) (*game, error) {
	g, err := f.newGame(c, table.terms, seats)
	if err != nil {
		return nil, err
	}
	g.Starter = table.Starter
	g.StarterName = seats[0].Name
	g.Joined = true
	if c.Place.Guild == "" { // the language is the starter's, and not that of whoever joins
		g.Language = table.Language
	}
	return g, replace(c, table)
}

// unseat frees the seat of someone who joined an open table, which goes on waiting. It reports false for any other seat.
func (g *game) unseat(seat int) bool {
	if !g.open() || seat == 0 {
		return false
	}
	g.Seats = slices.Delete(g.Seats, seat, seat+1)
	return true
}

func openBoard(l locale.Language, table *game) chat.Reply {
	offer := locale.Message("chips.offer")
	seats := ""
	join := joinButton(l, table)
	rules := rulesButton(l, table)
	hal := chat.Button{ID: chat.ButtonID("chips:hal", table.ID), Label: l.Say("chips.button_hal")}
	buttons := []chat.Button{join, hal, rules}
	switch {
	case table.alone():
		hal.Style = chat.Primary
		offer = "chips.offer_alone"
		buttons = []chat.Button{hal, rules}
	case len(table.Seats) == 2:
		seats = l.Say("chips.one_seat_free", locale.With{"Name": table.Seats[1].SafeName()})
		buttons = []chat.Button{join, rules}
	case table.Setup.Players == 3:
		seats = l.Say("chips.two_seats_free")
		buttons = []chat.Button{join, rules}
	}
	return chat.Reply{
		Text: chat.Lines(
			heading(l, table),
			l.Count(offer, table.Setup.Pile, locale.With{"Mention": table.Seats[0].Mention()}),
			seats,
			"-# "+l.Say("chips.how_in_a_line"),
			"-# "+view.Goal(l, table.Setup),
		),
		Buttons: [][]chat.Button{buttons},
	}
}

func joinButton(l locale.Language, table *game) chat.Button {
	return chat.Button{ID: chat.ButtonID("chips:join", table.ID), Label: l.Say("chips.button_join"), Style: chat.Primary}
}
