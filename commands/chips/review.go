package chips

import (
	"errors"
	"iter"
	"slices"
	"strconv"

	"parlor/commands/picture"
	"parlor/commands/view"
	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// lastBlunders is how many of a game's last blunders a review names, after the first one.
const lastBlunders = 2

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
	return reviewOf(c, g, solution), nil
}

func lastToReview(c *play.Call) (*game, error) {
	switch _, err := play.LoadRunning[game](c); {
	case err == nil:
		return nil, c.Refuse("chips.review_while_running")
	case !errors.Is(err, play.ErrNotFound):
		return nil, err
	}
	g, err := play.LoadLastWhere(c, (*game).reviewable)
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
	case !g.reviewable():
		return nil, c.Refuse("chips.review_none")
	}
	return g, nil
}

func reviewOf(c *play.Call, g *game, solution rules.Solution) chat.Reply {
	l := c.LanguageFor(g.Language)
	chart := chartOf(l, g, solution)
	all := len(chart.Blunders)
	title := l.Count("chips.review_heading", all)
	var abridged, ending string
	switch {
	case all == 0:
		title = l.Say("chips.review_faultless")
	case all > 1+lastBlunders:
		abridged = l.Say("chips.review_abridged")
		chart.Blunders = slices.Delete(chart.Blunders, 1, all-lastBlunders)
	}
	if g.End.Reason != turns.PlayedOut { // the chart cannot show this
		ending = cause(l, g)
	}
	reply := view.Embed(c.Request, view.ChipsColour, chat.Lines(
		view.Heading(reviewEmoji, title),
		view.SmallPrint(abridged),
		blunderLines(l, g, solution, chart.Blunders),
		view.SmallPrint(ending),
	))
	reply.Picture = &chat.Picture{Name: "review.png", Description: chart.Description(), Draw: chart.PNG}
	return reply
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

// blunderLines explains some moves, counted from 1, that each threw a win away.
func blunderLines(l locale.Language, g *game, solution rules.Solution, moves []int) string {
	var lines []string
	var before rules.State
	for after := range g.positions() {
		if slices.Contains(moves, after.Turn) {
			lines = append(lines, explainBlunder(l, g, solution, before, after))
		}
		before = after
	}
	return chat.Lines(lines...)
}

// explainBlunder gives the take, the reply that punishes it, and the better take.
func explainBlunder(l locale.Language, g *game, solution rules.Solution, before, after rules.State) string {
	best, _ := solution.Best(before)
	better, _ := before.Take(best)
	answer, _ := solution.Best(after)
	message := locale.Message("chips.review_blunder")
	if after.Over() {
		message = "chips.review_last_blunder"
	}
	blunder := l.Say(message, locale.With{
		"Move": strconv.Itoa(after.Turn), "Name": g.Seats[before.Mover()].SafeName(), "Take": strconv.Itoa(after.Last),
		"Left": strconv.Itoa(before.Left), "Answer": strconv.Itoa(answer), "Best": strconv.Itoa(best),
	})
	return chat.Lines(picture.Swatch(before.Mover())+" "+blunder, view.SmallPrint(reason(l, better)))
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
