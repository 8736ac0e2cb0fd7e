package scramble

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const raceMode, partyMode = "race", "party"

// plan is what a starter chooses.
type plan struct {
	words  locale.Language
	rounds int
	party  bool
}

// button carries the plan in an ID, which outlives the race. The key is "fr" or "party-fr", and the number the rounds.
func (p plan) button(action string) string {
	key := string(p.words)
	if p.party {
		key = partyMode + "-" + key
	}
	return chat.ButtonID(action, key, p.rounds)
}

func pressedPlan(c *play.Call) plan {
	words, party := strings.CutPrefix(c.Press.Key, partyMode+"-")
	return plan{locale.Of(words), c.Press.Numbers[0], party}
}

func start(c *play.Call) (chat.Reply, error) {
	words := locale.Of(c.Text("language", string(c.PublicLanguage())))
	return begin(c, plan{words, c.Number("rounds", usualRounds), c.Text("mode", raceMode) == partyMode})
}

// startFromMenu needs no guard against a double click, whose second press finds the channel held.
func startFromMenu(c *play.Call) (chat.Reply, error) {
	return begin(c, plan{c.PublicLanguage(), usualRounds, true})
}

func playAgain(c *play.Call) (chat.Reply, error) { return begin(c, pressedPlan(c)) }

func begin(c *play.Call, p plan) (chat.Reply, error) {
	if err := checkRounds(c, p.rounds); err != nil {
		return chat.Reply{}, err
	}
	if err := c.RequireAudience(); err != nil {
		return chat.Reply{}, err
	}
	previous, err := channelsRace(c)
	switch {
	case errors.Is(err, play.ErrNotFound):
		previous = nil
	case err != nil:
		return chat.Reply{}, err
	case !previous.over():
		return chat.Reply{}, alreadyRunning(c, previous, p)
	}
	c.CountStart()
	r := newRace(c, p)
	if previous == nil || !previous.owesWord() {
		return show(c, r), nil
	}
	// The reply also tells how the previous race ended. It is not tracked, so that no hint is written over that.
	untold := show(c, previous)
	reply := r.announce(c.Now)
	c.Save(r)
	reply.Text = chat.Paragraphs(untold.Text, reply.Text)
	reply.Replaces = untold.Replaces
	return reply, nil
}

func checkRounds(c *play.Call, rounds int) error {
	if rounds < 1 || rounds > mostRounds {
		return c.Refuse("scramble.rounds_out_of_range", locale.With{"Most": strconv.Itoa(mostRounds)})
	}
	return nil
}

func newRace(c *play.Call, p plan) *race {
	r := &race{Header: play.NewHeader(c), Words: p.words, Length: p.rounds, Party: p.party, Starter: c.From.ID, Alone: true}
	r.CanEmbed = c.CanEmbed
	r.deal(c.Now, c.Random)
	return r
}

// alreadyRunning offers the race that runs and, where it can, a thread for the one that was asked for.
func alreadyRunning(c *play.Call, running *race, p plan) error {
	refusal := asItStands(c, running, c.Reader.Say("scramble.already_running"))
	if c.OpenThread != nil {
		thread := chat.Button{ID: p.button("scramble:thread"), Emoji: view.ThreadEmoji, Label: c.Reader.Say("scramble.button_thread")}
		refusal.Buttons = append(refusal.Buttons, []chat.Button{thread})
	}
	return refusal
}

func playInThread(c *play.Call) (chat.Reply, error) {
	p := pressedPlan(c)
	if err := checkRounds(c, p.rounds); err != nil {
		return chat.Reply{}, err
	}
	r := newRace(c, p)
	name := r.Language.Say("scramble.thread_name", locale.With{"Name": chat.Unformatted(c.From.Name)})
	return c.StartInThread(r, name, func() chat.Reply { return r.announce(c.Now) }, "scramble.thread_opened")
}

// stop works from any round's message, so the race stops even if a round closes just as the button is pressed.
func stop(c *play.Call) (chat.Reply, error) {
	r, err := pressedRace(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case r.over() && r.owesWord():
		return show(c, r), nil
	case r.over():
		return chat.Reply{}, asItStands(c, r, "")
	case c.From.ID != r.Starter && c.Place.Guild == "":
		return chat.Reply{}, c.Refuse("scramble.stop_starter_only_chat")
	case !c.Moderator && c.From.ID != r.Starter:
		return chat.Reply{}, c.Refuse("scramble.stop_starter_only")
	}
	r.end(c.Now)
	reply := show(c, r)
	reply.Text = chat.Lines(reply.Text, r.Language.Say("scramble.stopped", locale.With{"Name": c.From.SafeName()}))
	return reply, nil
}

// forget removes a player who used /forget. The race goes on, and the rounds that they won show no name.
func forget(c *play.Call, r *race) error {
	if r.Starter == c.From.ID {
		r.Starter = ""
	}
	for i, past := range r.Rounds {
		if past.Taker.ID == c.From.ID {
			r.Rounds[i].Taker = chat.Person{}
		}
	}
	awaited := !r.over() && r.waitsFor(c.From.ID)
	r.PartyScores = slices.DeleteFunc(r.PartyScores, func(s score) bool { return s.Player.ID == c.From.ID })
	if awaited {
		r.hurry(c.Now)
	}
	return nil
}
