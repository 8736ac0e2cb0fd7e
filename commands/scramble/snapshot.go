package scramble

import (
	"errors"
	"slices"

	"parlor/internal/play"
)

// Kind implements play.Snapshot.
func (*race) Kind() play.Kind { return "scramble" }

// Describe implements play.Snapshot.
func (r *race) Describe() play.Facts {
	facts := play.Facts{HoldsChannel: true, Starter: r.Starter, Ended: r.Ended, Step: len(r.Rounds)}
	for _, s := range r.scores() {
		facts.Players = append(facts.Players, s.player.ID)
	}
	slices.Sort(facts.Players) // a change of lead is no change of people
	if !r.over() {
		facts.Due = r.due()
	}
	return facts
}

// Validate implements play.Snapshot.
func (r *race) Validate() error {
	switch {
	case len(r.Rounds) == 0 || len(r.Rounds) > r.Length || r.Length > mostRounds:
		return errors.New("the rounds do not fit the race")
	case slices.ContainsFunc(r.Rounds, func(dealt round) bool { return dealt.Word == "" || dealt.Letters == "" }):
		return errors.New("a round lacks its word")
	case !r.over() && r.latest().taken():
		return errors.New("the open round is taken")
	case r.Shown.Recap < 0 || r.Shown.Recap > r.Shown.Revealed || r.Shown.Revealed > r.closed():
		return errors.New("what was shown does not fit the rounds")
	}
	return nil
}
