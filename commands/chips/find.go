package chips

import (
	"errors"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/turns"
)

// runningGame loads the channel's game. Without one it refuses, and shows how the last ended.
func runningGame(c *play.Call) (*game, error) {
	g, err := play.Holder[game](c)
	if err == nil {
		g.rename(c.From)
	}
	if !errors.Is(err, play.ErrNotFound) {
		return g, err
	}
	last, err := play.Last[game](c)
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

func awaited(c *play.Call) (chat.Person, error) {
	g, err := play.Holder[game](c)
	if err != nil {
		return chat.Person{}, err
	}
	return g.mover(), nil
}
