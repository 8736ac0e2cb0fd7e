package chips

import (
	"errors"
	"slices"
	"strconv"

	"parlor/commands/view"
	rules "parlor/games/chips"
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
	table, err := ownTableForTwo(c, "chips.hal_host_only")
	if err != nil {
		return chat.Reply{}, err
	}
	return f.seat(c, table, c.HAL())
}

// tablePiles are the piles that the Pile button steps through. They are legal under every rule.
func tablePiles() []int { return []int{defaultPile, 23, 57} }

func setPile(c *play.Call) (chat.Reply, error) {
	return changeTable(c, tablePiles(), func(table *game, pile int) {
		table.Setup.Pile = pile
	})
}

func setLevel(c *play.Call) (chat.Reply, error) {
	return changeTable(c, levels(), func(table *game, level rules.Level) {
		table.Level = level
	})
}

// changeTable sets one of a table's terms. The button names its choice, so that a double click counts once.
// A change is not a move: it does not let the table hold the channel any longer.
func changeTable[T any](c *play.Call, choices []T, set func(*game, T)) (chat.Reply, error) {
	table, err := ownTableForTwo(c, "chips.terms_host_only")
	if err != nil {
		return chat.Reply{}, err
	}
	choice := c.Press.Numbers[0]
	if choice < 0 || choice >= len(choices) {
		return chat.Reply{}, c.Unknown()
	}
	set(table, choices[choice])
	if table.state, err = rules.New(table.Setup); err != nil {
		return chat.Reply{}, err
	}
	if c.Message.Private { // the others must see what they would join
		return saveAndShow(c, table)
	}
	return turns.Edit(c, table), nil
}

// nextChoice is the index of the choice after the current one, or 0 if the current one is the last or is not listed.
func nextChoice[T comparable](choices []T, current T) int {
	return (slices.Index(choices, current) + 1) % len(choices)
}

// ownTableForTwo loads the table of a button that is only for its opener, and gives anyone else the refusal.
func ownTableForTwo(c *play.Call, refusal locale.Message) (*game, error) {
	table, err := pressedTable(c)
	switch {
	case err != nil:
		return nil, err
	case table.Setup.Players != 2: // its board has no such button
		return nil, c.Unknown()
	case table.Seats[0].ID != c.From.ID:
		return nil, c.Refuse(refusal, locale.With{"Name": table.Seats[0].SafeName()})
	}
	return table, nil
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
	howTo := rulesButton(l, table)
	hal := chat.Button{ID: chat.ButtonID("chips:hal", table.ID), Emoji: halEmoji, Label: l.Say("chips.button_hal")}
	var buttons [][]chat.Button
	switch {
	case table.alone():
		hal.Style = chat.Primary
		offer = "chips.offer_alone"
		buttons = [][]chat.Button{{hal, howTo}, termButtons(l, table)}
	case table.Setup.Players == 2:
		buttons = [][]chat.Button{{join, hal}, termButtons(l, table), {howTo}}
	case len(table.Seats) == 2:
		seats = l.Say("chips.one_seat_free", locale.With{"Name": table.Seats[1].SafeName()})
		buttons = [][]chat.Button{{join, howTo}}
	default:
		seats = l.Say("chips.two_seats_free")
		buttons = [][]chat.Button{{join, howTo}}
	}
	return chat.Reply{
		Text: chat.Lines(
			tableHeading(l, table),
			l.Say(offer, locale.With{"Mention": table.Seats[0].Mention()}),
			seats,
			view.SmallPrint(l.Say("chips.how_in_a_line")),
			view.SmallPrint(goal(l, table.Setup)),
		),
		Buttons: buttons,
	}
}

func tableHeading(l locale.Language, table *game) string {
	return view.Heading(view.ChipsEmoji, l.Count("chips.table", table.Setup.Pile, locale.With{"Name": table.Seats[0].SafeName()}))
}

// termButtons show the pile and HAL's level. A press steps to the next one.
func termButtons(l locale.Language, table *game) []chat.Button {
	return []chat.Button{{
		ID:    chat.ButtonID("chips:pile", table.ID, nextChoice(tablePiles(), table.Setup.Pile)),
		Emoji: view.ChipsEmoji,
		Label: l.Say("chips.button_pile", locale.With{"Pile": strconv.Itoa(table.Setup.Pile)}),
	}, {
		ID:    chat.ButtonID("chips:level", table.ID, nextChoice(levels(), table.Level)),
		Emoji: "🧠",
		Label: l.Say("chips.button_level", locale.With{"Level": levelName(l, table.Level)}),
	}}
}

func joinButton(l locale.Language, table *game) chat.Button {
	return chat.Button{ID: chat.ButtonID("chips:join", table.ID), Emoji: "🙋", Label: l.Say("chips.button_join"), Style: chat.Primary}
}
