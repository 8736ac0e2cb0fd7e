package turns

import (
	"errors"

	"parlor/internal/locale"
	"parlor/internal/play"
)

// gamePointer constrains a type parameter to a *T that is a Game, so that generic code can make a new T.
type gamePointer[T any] interface {
	*T
	Game
}

// Pressed loads the game whose ID is the key of the pressed button. The game may have ended.
func Pressed[T any, G gamePointer[T]](c *play.Call) (G, error) {
	g, err := play.Load[T, G](c, c.Press.Key)
	if err != nil && !errors.Is(err, play.ErrNotFound) {
		return nil, err
	}
	if err != nil || g.match().Place.Channel != c.Place.Channel {
		return nil, c.Refuse(G(new(T)).Messages().Gone)
	}
	g.match().Rename(c.From)
	return g, nil
}

// RequireRunning returns a refusal if the game is over.
func RequireRunning(c *play.Call, g Game) error {
	if g.match().Over() {
		return Refuse(c, g, g.Messages().Over)
	}
	return nil
}

// RequireStep returns a refusal if the game is over, or is no longer at the step for which a button was made.
func RequireStep(c *play.Call, g Game, step int) error {
	if !g.match().Over() && g.Turn().Step != step {
		return Refuse(c, g, g.Messages().MovedOn)
	}
	return RequireRunning(c, g)
}

// Refuse returns a refusal with the current board below it, because the sender may not have seen that.
func Refuse(c *play.Call, g Game, why locale.Message) error {
	reply := Board(c, g, c.Reader)
	reply.Text = g.Messages().JoinRefusal(c.Reader.Say(why), reply.Text)
	return play.Refusal(reply)
}
