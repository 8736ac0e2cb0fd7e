package chips

import (
	"errors"
	"iter"
	"slices"
	"strconv"

	"parlor/commands/picture"
	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// maxBlunders is how many a review names: half from the start of the game, half from its end.
const maxBlunders = 10

func (f *feature) review(c *play.Call) (chat.Reply, error) {
	find := lastToReview
	if c.Button != "" {
		find = pressedToReview
	}
	g, err := find(c)
	if err != nil {
		return chat.Reply{}, err
	}
	solution, err := f.solve(c, g.Setup)
	if err != nil {
		return chat.Reply{}, err
	}
	c.CountLookUp()
	return reviewOf(c.In(g.Language), g, solution), nil
}

func lastToReview(c *play.Call) (*game, error) {
	switch _, err := play.Holder[game](c); {
	case err == nil:
		return nil, c.Refuse("chips.review_while_running")
	case !errors.Is(err, play.ErrNotFound):
		return nil, err
	}
	g, err := play.LastReviewable[game](c)
	if errors.Is(err, play.ErrNotFound) {
		err = c.Refuse("chips.review_nothing")
	}
	return g, err
}

// pressedToReview loads the button's own game, whatever has been played in the channel since.
func pressedToReview(c *play.Call) (*game, error) {
	g, err := pressedGame(c)
	switch {
	case err != nil:
		return nil, err
	case !g.Over():
		return nil, c.Refuse("chips.review_while_running")
	case !g.Describe().Reviewable:
		return nil, c.Refuse("chips.review_none")
	}
	return g, nil
}

func reviewOf(l locale.Language, g *game, solution rules.Solution) chat.Reply {
	chart := chartOf(l, g, solution)
	var footnote string
	switch all := len(chart.Blunders); {
	case all == 0:
		footnote = l.Say("chips.review_faultless")
	case all > maxBlunders:
		footnote = l.Count("chips.review_abridged", all)
		chart.Blunders = slices.Delete(chart.Blunders, maxBlunders/2, all-maxBlunders/2)
	}
	inColour := func(seat int) string { return picture.Swatch(seat) + " " + g.Seats[seat].Called() }
	favourite := g.Seats[chart.Positions[0].Leader]
	return chat.Reply{
		Text: chat.Lines(
			l.Say("chips.review_heading", locale.With{"First": inColour(0), "Second": inColour(1)}),
			l.Count("chips.review_opening", g.Setup.Pile, locale.With{"Rule": ruleName(l, g.Setup.Rule), "Name": favourite.Called()}),
			betterMoves(l, g, solution, chart.Blunders),
			footnote,
			cause(l, g),
		),
		Picture: &chat.Picture{Name: "review.png", Description: chart.Description(), Draw: chart.PNG},
	}
}

// chartOf finds who was winning after each move. With best play that never changes, so every change is a blunder.
func chartOf(l locale.Language, g *game, solution rules.Solution) picture.Chart {
	chart := picture.Chart{
		Language:  l,
		Names:     [2]string{g.Seats[0].Name, g.Seats[1].Name},
		Positions: make([]picture.Position, 0, g.state.Turn+1),
	}
	for state := range g.positions() {
		leader := solution.Winner(state)
		if state.Turn > 0 && leader != chart.Positions[state.Turn-1].Leader {
			chart.Blunders = append(chart.Blunders, state.Turn)
		}
		chart.Positions = append(chart.Positions, picture.Position{Pile: state.Left, Leader: leader})
	}
	return chart
}

// betterMoves says what would have won in place of each blunder.
func betterMoves(l locale.Language, g *game, solution rules.Solution, blunders []int) string {
	var lines []string
	var before rules.State
	for after := range g.positions() {
		if slices.Contains(blunders, after.Turn) {
			best, _ := solution.Best(before)
			lines = append(lines, l.Say("chips.review_blunder", locale.With{
				"Colour": picture.Swatch(before.Mover()), "Move": strconv.Itoa(after.Turn), "Name": g.Seats[before.Mover()].Called(),
				"Take": strconv.Itoa(after.Last), "Left": strconv.Itoa(before.Left), "Best": strconv.Itoa(best),
			}))
		}
		before = after
	}
	return chat.Lines(lines...)
}

// positions yields the opening, and the position after each take. They were checked when the game was read.
func (g *game) positions() iter.Seq[rules.State] {
	return func(yield func(rules.State) bool) {
		state, _ := rules.New(g.Setup)
		for count := range g.Takes.all() {
			if !yield(state) {
				return
			}
			state, _ = state.Take(count)
		}
		yield(state)
	}
}
