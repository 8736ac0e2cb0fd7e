package dice

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/play"
)

// tableLifetime is how long a table waits for its owner's next press.
const tableLifetime = time.Hour

// table is one person's game of draw poker against HAL.
type table struct {
	play.Header
	Rounds int             `json:"rounds"`
	Round  dicepoker.Round `json:"round"`
	Marked dicepoker.Dice  `json:"marked"`
	Score  dicepoker.Score `json:"score"`
	// Decided is set when the game ends because one side cannot be caught. The score alone does not tell,
	// because a stored table may have gone on past that point, and its result is then not yet recorded.
	Decided bool `json:"decided,omitempty"`
}

func (*table) Kind() play.Kind { return "table" }

// Metadata has nothing to add to the header: a table names only its owner, and has no clock.
func (*table) Metadata() play.Metadata { return play.Metadata{} }

func (t *table) Validate() error {
	player := t.Round.Player
	hal := t.Round.HAL
	faces := slices.Concat(player.Thrown[:], player.Hand[:], hal.Thrown[:], hal.Hand[:])
	switch {
	case slices.Min(faces) < 1, slices.Max(faces) > 6, t.Marked|player.Rerolled|hal.Rerolled > dicepoker.AllDice:
		return errors.New("the dice are out of range")
	case t.Round.Number < 1, t.Round.Number > t.Rounds, t.Rounds > maxRounds:
		return errors.New("the round is out of range")
	case t.Decided && (!t.Round.Over || !t.Score.Decided(t.Rounds)):
		return errors.New("the game ended before it was decided")
	}
	return nil
}

// stage is how far a table's round has come, and so which buttons apply.
type stage int

const (
	choosing stage = iota
	betweenRounds
	finished
)

func (t *table) stage() stage {
	switch {
	case !t.Round.Over:
		return choosing
	case t.Round.Number < t.Rounds && !t.Decided:
		return betweenRounds
	}
	return finished
}

// enter opens a table from the card. Its ID comes from the moment, so a second click finds the first one's table unplayed.
func enter(c *play.Call) (chat.Reply, error) {
	const doubleClick = 3 * time.Second
	var id string
	for _, moment := range []time.Time{c.Now.Add(-doubleClick), c.Now} {
		sum := sha256.Sum256(fmt.Append(nil, c.Place.Channel, " ", c.From.ID, " ", moment.Truncate(doubleClick).Unix()))
		id = hex.EncodeToString(sum[:8])
		switch t, err := play.LoadOrNew[table](c, id); {
		case err != nil:
			return chat.Reply{}, err
		case t.Revision == 1:
			return chat.Reply{}, play.ErrDuplicate
		case t.Revision > 1:
			id = play.NewID()
		}
	}
	c.CountStart()
	return layTable(c, id, defaultRounds)
}

func openTable(c *play.Call, rounds int) (chat.Reply, error) {
	return layTable(c, play.NewID(), rounds)
}

func layTable(c *play.Call, id string, rounds int) (chat.Reply, error) {
	t := &table{
		Header: play.Header{ID: id, Owner: c.From.ID, Language: c.PublicLanguage()},
		Rounds: rounds, Round: deal(1, c.Random),
	}
	return saveAndShow(c, t), nil
}

// deal stores the player's dice as they are shown, so that A is the first die in its button's ID too.
func deal(number int, random *rand.Rand) dicepoker.Round {
	round := dicepoker.Deal(number, random)
	hand := round.Player.Hand.Grouped()
	round.Player = dicepoker.Side{Thrown: hand, Hand: hand}
	return round
}

func markDie(c *play.Call) (chat.Reply, error) {
	t, err := pressedTable(c, choosing)
	if err != nil {
		return chat.Reply{}, err
	}
	if t.Marked, err = afterMark(c, t.Marked); err != nil {
		return chat.Reply{}, err
	}
	return saveAndShow(c, t), nil
}

func reroll(c *play.Call) (chat.Reply, error) {
	t, err := pressedTable(c, choosing)
	if err != nil {
		return chat.Reply{}, err
	}
	if t.Marked == 0 {
		return chat.Reply{}, c.Refuse("dice.none_marked")
	}
	return playRound(c, t, t.Marked)
}

func stand(c *play.Call) (chat.Reply, error) {
	t, err := pressedTable(c, choosing)
	if err != nil {
		return chat.Reply{}, err
	}
	return playRound(c, t, 0)
}

func playRound(c *play.Call, t *table, rerolled dicepoker.Dice) (chat.Reply, error) {
	t.Round = t.Round.Play(rerolled, c.Random)
	t.Marked = 0
	t.Score = t.Score.After(t.Round.Player.Hand, t.Round.HAL.Hand)
	t.Decided = t.Round.Number < t.Rounds && t.Score.Decided(t.Rounds)
	if t.stage() == finished {
		if err := record(c, t.Score); err != nil {
			return chat.Reply{}, err
		}
	}
	return saveAndShow(c, t), nil
}

func nextRound(c *play.Call) (chat.Reply, error) {
	t, err := pressedTable(c, betweenRounds)
	if err != nil {
		return chat.Reply{}, err
	}
	t.Round = deal(t.Round.Number+1, c.Random)
	return saveAndShow(c, t), nil
}

// pressedTable loads a button's table, if it is the sender's and at the round and stage that the button was made for.
func pressedTable(c *play.Call, madeFor stage) (*table, error) {
	t, err := play.Load[table](c, c.Press.Key)
	switch {
	case errors.Is(err, play.ErrNotFound):
		return nil, c.Refuse("dice.table_lapsed")
	case err != nil:
		return nil, err
	case t.Owner != c.From.ID:
		return nil, c.Refuse("dice.table_not_yours")
	case t.Round.Number != c.Press.Numbers[0] || t.stage() != madeFor:
		// The edit that should have replaced this button may have been lost, so the refusal offers the table as it stands.
		reply := showTable(c, c.Reader, t)
		reply.Text = chat.Lines(c.Reader.Say("dice.button_used"), reply.Text)
		return nil, play.Refusal(reply)
	}
	return t, nil
}

func saveAndShow(c *play.Call, t *table) chat.Reply {
	t.Expires = c.Now.Add(tableLifetime)
	c.Save(t)
	l := t.Language
	edit := t.Revision > 0
	if edit && c.Message.Private {
		l = c.Reader
	}
	reply := showTable(c, l, t)
	reply.Edit = edit
	return reply
}
