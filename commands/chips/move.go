package chips

import (
	"errors"

	rules "parlor/games/chips"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/turns"
)

func (f *feature) typedTake(c *play.Call) (chat.Reply, error) {
	g, err := runningGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := checkTurn(c, g); err != nil {
		return chat.Reply{}, err
	}
	return f.take(c, g, c.Number("count", 0))
}

func (f *feature) pressedTake(c *play.Call) (chat.Reply, error) {
	g, err := pressedTurn(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.take(c, g, c.Press.Numbers[1])
}

func askForTake(c *play.Call) (chat.Reply, error) {
	g, err := pressedTurn(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Dialog: takeDialog(c.Reader, g)}, nil
}

func (f *feature) answeredTake(c *play.Call) (chat.Reply, error) {
	g, err := pressedTurn(c)
	if err != nil {
		return chat.Reply{}, err
	}
	count, ok := chat.ParseNumberIn(c.Reader, c.Answer)
	if !ok {
		return chat.Reply{}, play.Refusal{Text: c.Reader.Count("chips.not_a_number", g.state.Most())}
	}
	return f.take(c, g, count)
}

// pressedTurn loads a button's game, if the button is for this turn and the turn is the sender's.
func pressedTurn(c *play.Call) (*game, error) {
	g, err := pressedGame(c)
	if err != nil {
		return nil, err
	}
	if err := turns.RequireStep(c, g, c.Press.Numbers[0]); err != nil {
		return nil, err
	}
	return g, checkTurn(c, g)
}

func checkTurn(c *play.Call, g *game) error {
	_, seated := g.SeatOf(c.From)
	switch {
	case g.open() && g.alone():
		return c.Refuse("chips.not_begun_alone")
	case g.open():
		return c.Refuse("chips.not_begun")
	case !seated:
		return c.Refuse("chips.bystander")
	case g.mover().ID != c.From.ID:
		return c.Refuse("chips.not_your_turn", locale.With{"Name": g.mover().SafeName()})
	case !g.againstHAL():
		return c.RequireVisibleMove()
	}
	return nil
}

// take plays the mover's count and HAL's answer, or calls a foul.
func (f *feature) take(c *play.Call, g *game, count int) (chat.Reply, error) {
	first := !g.underway()
	err := g.take(c, count)
	foul, illegal := errors.AsType[rules.RangeError](err)
	if illegal {
		return callFoul(c, g, count, foul)
	}
	if err == nil && first {
		g.StarterName = ""
		err = turns.Answered(c, g.challenger())
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if err := f.moveHAL(c, g); err != nil {
		return chat.Reply{}, err
	}
	return saveAndShow(c, g)
}

// moveHAL plays HAL's take if it is HAL's turn, so that a stored game never waits for HAL. It also sets HAL's remark.
func (f *feature) moveHAL(c *play.Call, g *game) error {
	g.remark = ""
	if !g.Over() && g.mover().Bot {
		solution, err := f.solve(c, g.Setup)
		if err != nil {
			return err
		}
		blundered := justBlundered(g, solution)
		if err := g.take(c, solution.Choose(g.state, g.Level, c.Random)); err != nil {
			return err
		}
		if !g.Over() {
			g.remark = remarkOnMove(g, solution, blundered, c.Random)
		}
	}
	return nil
}

// saveAndShow is turns.Show, and tracks the board that a link to the game leads to.
// That is not worth a second write for every typed move.
func saveAndShow(c *play.Call, g *game) (chat.Reply, error) {
	reply, err := turns.Show(c, g)
	if reply.Edit {
		reply.Ping = turns.WhomToPing(c, g) // which notifies nobody, but highlights the board
	} else if !g.Over() && (g.state.Turn <= g.Setup.Players || c.Button != "") {
		c.TrackMessage(g)
	}
	return reply, err
}

func status(c *play.Call) (chat.Reply, error) {
	g, err := runningGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	private := c.CountLookUp()
	if !private && !c.PrivateOnly {
		g.NoteNewMessage(c)
		c.TrackMessage(g)
	}
	return turns.Board(c, g, c.LanguageFor(g.Language)), nil
}

// runningGame loads the channel's game. Without one it refuses, and shows how the last ended.
func runningGame(c *play.Call) (*game, error) {
	g, err := play.LoadRunning[game](c)
	if err == nil {
		g.rename(c.From)
	}
	if !errors.Is(err, play.ErrNotFound) {
		return g, err
	}
	last, err := play.LoadLast[game](c)
	switch {
	case errors.Is(err, play.ErrNotFound):
		return nil, c.Refuse("chips.no_game")
	case err != nil:
		return nil, err
	}
	return nil, turns.Refuse(c, last, "chips.no_game_since")
}

// pressedGame loads the game that a button belongs to, running or not.
func pressedGame(c *play.Call) (*game, error) {
	g, err := turns.Pressed[game](c)
	if err == nil {
		g.rename(c.From)
	}
	return g, err
}
