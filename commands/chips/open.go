package chips

import (
	"errors"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

func (f *feature) openTable(c *play.Call) (chat.Reply, error) {
	if err := c.NeedAudience(); err != nil {
		return chat.Reply{}, err
	}
	return f.begin(c, askedTerms(c, 2), []chat.Person{c.From})
}

func (f *feature) join(c *play.Call) (chat.Reply, error) {
	table, err := pressedTable(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if table.Seats[0].ID == c.From.ID {
		return chat.Reply{}, c.Refuse("chips.own_table")
	}
	if err := c.NeedAudience(); err != nil {
		return chat.Reply{}, err
	}
	return f.fill(c, table, c.From)
}

func (f *feature) playHAL(c *play.Call) (chat.Reply, error) {
	table, err := pressedTable(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if host := table.Seats[0]; host.ID != c.From.ID {
		return chat.Reply{}, c.Refuse("chips.hal_host_only", locale.With{"Name": host.Called()})
	}
	return f.fill(c, table, c.HAL())
}

func pressedTable(c *play.Call) (*game, error) {
	table, err := pressedGame(c)
	if err != nil || table.open() && !table.Over() {
		return table, err
	}
	g, err := play.Holder[game](c)
	switch {
	case errors.Is(err, play.ErrNotFound):
		return nil, c.Refuse("chips.table_closed")
	case err != nil:
		return nil, err
	}
	return nil, turns.Refuse(c, g, "chips.table_taken")
}

// fill closes an open table and starts its game, in which the host moves first.
func (f *feature) fill(c *play.Call, table *game, opponent chat.Person) (chat.Reply, error) {
	g, err := f.newGame(c, table.terms, []chat.Person{table.Seats[0], opponent})
	if err != nil {
		return chat.Reply{}, err
	}
	g.Starter, g.StarterName, g.Joined = table.Starter, table.Seats[0].Name, true
	if c.Place.Guild == "" { // the language is the starter's, and not that of whoever joins
		g.Language = table.Language
	}
	if err := replace(c, table); err != nil {
		return chat.Reply{}, err
	}
	return saveAndShow(c, g)
}
