package scramble

import (
	"errors"
	"strconv"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

func start(c *play.Call) (chat.Reply, error) {
	return begin(c, locale.Of(c.Text("language", string(c.Public()))), c.Number("rounds", usualRounds))
}

// playAgain needs nothing but its button, which outlives the race.
func playAgain(c *play.Call) (chat.Reply, error) {
	return begin(c, locale.Of(c.Press.Key), c.Press.Numbers[0])
}

func begin(c *play.Call, words locale.Language, rounds int) (chat.Reply, error) {
	if err := checkRounds(c, rounds); err != nil {
		return chat.Reply{}, err
	}
	if err := c.NeedAudience(); err != nil {
		return chat.Reply{}, err
	}
	previous, err := channelsRace(c)
	switch {
	case errors.Is(err, play.ErrNotFound):
		previous = nil
	case err != nil:
		return chat.Reply{}, err
	case !previous.over():
		return chat.Reply{}, alreadyRunning(c, previous, words, rounds)
	}
	c.CountStart()
	r := newRace(c, words, rounds)
	if previous == nil || !previous.owesWord() {
		return show(c, r), nil
	}
	// The reply also tells how the previous race ended. It is not tracked, so that no hint is written over that.
	untold, reply := show(c, previous), r.announce(c.Now)
	c.Save(r)
	reply.Text = chat.Paragraphs(untold.Text, reply.Text)
	return reply, nil
}

func checkRounds(c *play.Call, rounds int) error {
	if rounds < 1 || rounds > mostRounds {
		return c.Refuse("scramble.rounds_out_of_range", locale.With{"Most": strconv.Itoa(mostRounds)})
	}
	return nil
}

func newRace(c *play.Call, words locale.Language, rounds int) *race {
	r := &race{Header: play.NewHeader(c), Words: words, Length: rounds, Starter: c.From.ID}
	r.deal(c.Now, c.Random)
	return r
}

// alreadyRunning offers the race that runs and, where it can, a thread for the one that was asked for.
func alreadyRunning(c *play.Call, running *race, words locale.Language, rounds int) error {
	refusal := asItStands(c.Reader, running, c.Reader.Say("scramble.already_running"))
	if c.OpenThread != nil {
		thread := chat.Button{ID: chat.ButtonID("scramble:thread", string(words), rounds), Label: c.Reader.Say("scramble.button_thread")}
		refusal.Buttons = append(refusal.Buttons, []chat.Button{thread})
	}
	return refusal
}

func playInThread(c *play.Call) (chat.Reply, error) {
	words, rounds := locale.Of(c.Press.Key), c.Press.Numbers[0]
	if err := checkRounds(c, rounds); err != nil {
		return chat.Reply{}, err
	}
	r := newRace(c, words, rounds)
	name := r.Language.Say("scramble.thread_name", locale.With{"Name": chat.Unformatted(c.From.Name)})
	return c.StartInThread(r, name, func() chat.Reply { return r.announce(c.Now) }, "scramble.thread_opened")
}

// stop works from any round's message, so that a round which closes under the press does not save the race.
func stop(c *play.Call) (chat.Reply, error) {
	r, err := pressedRace(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case r.over() && r.owesWord():
		return show(c, r), nil
	case r.over():
		return chat.Reply{}, asItStands(c.Reader, r, "")
	case !c.Moderator && c.From.ID != r.Starter:
		return chat.Reply{}, c.Refuse("scramble.stop_starter_only")
	}
	r.end(c.Now)
	reply := show(c, r)
	reply.Text = chat.Lines(r.Language.Say("scramble.stopped", naming(c.From)), reply.Text)
	return reply, nil
}

// forget takes someone who is being erased out of the race, which goes on. Their rounds stay taken, by nobody.
func forget(c *play.Call, r *race) error {
	if r.Starter == c.From.ID {
		r.Starter = ""
	}
	for i, past := range r.Rounds {
		if past.Taker.ID == c.From.ID {
			r.Rounds[i].Taker = chat.Person{}
		}
	}
	return nil
}
