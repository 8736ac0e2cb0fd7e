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
	return reviewOf(c.LanguageFor(g.Language), g, solution), nil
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

func reviewOf(l locale.Language, g *game, solution rules.Solution) chat.Reply {
	chart := chartOf(l, g, solution)
	var footnote string
	all := len(chart.Blunders)
	switch {
	case all == 0:
		footnote = l.Say("chips.review_faultless")
	case all > maxBlunders:
		footnote = l.Count("chips.review_abridged", all)
		chart.Blunders = slices.Delete(chart.Blunders, maxBlunders/2, all-maxBlunders/2)
	}
	moves := betterMoves(g, solution, chart.Blunders)
	text := func(g *game) string {
		inColour := func(seat int) string { return picture.Swatch(seat) + " " + g.Seats[seat].SafeName() }
		favourite := g.Seats[chart.Positions[0].Leader]
		return chat.Lines(
			l.Say("chips.review_heading", locale.With{"First": inColour(0), "Second": inColour(1)}),
			l.Count("chips.review_opening", g.Setup.Pile, locale.With{"Rule": view.RuleName(l, g.Setup.Rule), "Name": favourite.SafeName()}),
			blunderLines(l, g, moves),
			footnote,
			cause(l, g),
		)
	}
	reply := chat.Reply{Text: text(g), Picture: &chat.Picture{Name: "review.png", Description: chart.Description(), Draw: chart.PNG}}
	for letters := 16; letters > 1 && !chat.Fits(reply.Text); letters /= 2 { // long names give way, and no move does
		reply.Text = text(g.withShortNames(letters))
	}
	return reply
}

func (g *game) withShortNames(letters int) *game {
	short := *g
	short.Seats = slices.Clone(g.Seats)
	for seat, player := range g.Seats {
		name := []rune(player.Name)
		if len(name) > letters {
			short.Seats[seat].Name = string(name[:letters-1]) + "…"
		}
	}
	return &short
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

// blunder is a take that threw a win away, and the one that would have kept it.
type blunder struct {
	before rules.State
	take   int
	better rules.Reason
}

// betterMoves finds what would have won at each of some moves, counted from 1.
func betterMoves(g *game, solution rules.Solution, moves []int) (blunders []blunder) {
	var before rules.State
	for after := range g.positions() {
		if slices.Contains(moves, after.Turn) {
			best, _ := solution.Best(before)
			blunders = append(blunders, blunder{before, after.Last, solution.Why(before, best)})
		}
		before = after
	}
	return blunders
}

func blunderLines(l locale.Language, g *game, blunders []blunder) string {
	var lines []string
	for _, b := range blunders {
		lines = append(lines, l.Say("chips.review_blunder", locale.With{
			"Colour": picture.Swatch(b.before.Mover()), "Move": strconv.Itoa(b.before.Turn + 1), "Name": g.Seats[b.before.Mover()].SafeName(),
			"Take": strconv.Itoa(b.take), "Left": strconv.Itoa(b.before.Left), "Best": strconv.Itoa(b.better.After.Last),
		}), "-# "+reason(l, b.better))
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
