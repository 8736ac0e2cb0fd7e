package scramble_test

import (
	"testing"
	"time"

	"parlor/internal/playtest"
)

const lastCall = 5 * time.Second

// secondRound starts a party, has people solve its first round, and lets that run out.
func secondRound(t *testing.T, scorers ...string) parlor {
	t.Helper()
	p := newParlor(t)
	p.party(3)
	p.solve(scorers...)
	p.endsIn(2 * halfARound)
	return p
}

// endsIn requires the open round to end after the given time, and not a second sooner.
func (p parlor) endsIn(d time.Duration) {
	p.t.Helper()
	word := "The word was " + p.word()
	for _, post := range p.Pass(d - time.Second) {
		post.Lacks(word)
	}
	p.posts(time.Second).Says(word)
}

func TestAPartyRoundEndsSoonAfterTheEarlierScorersSolveIt(t *testing.T) {
	p := secondRound(t, "bob", "cy")
	p.solve("bob", "di")
	p.Pass(6 * time.Second)
	p.solve("cy")
	p.Pass(time.Second)
	p.solve("ed") // A newcomer still scores, and adds no time.
	p.Restart()
	p.endsIn(lastCall - time.Second)

	p.solve("bob", "cy", "di") // Now the round waits for ed too.
	p.endsIn(2 * halfARound)
}

func TestAPartyRoundWithoutEarlierScorersRunsItsTime(t *testing.T) {
	p := secondRound(t)
	p.solve("bob")
	p.endsIn(2 * halfARound)
}

func TestTheLastCallNeverLengthensARound(t *testing.T) {
	p := secondRound(t, "bob")
	p.Pass(2*halfARound - 4*time.Second)
	p.solve("bob")
	p.endsIn(4 * time.Second)
}

func TestAForgottenPlayerDoesNotHoldUpARound(t *testing.T) {
	p := secondRound(t, "bob", "cy")
	p.solve("bob")
	p.Pass(countDelay)
	p.Slash("cy", "forget", nil)
	p.endsIn(lastCall)

	p.Slash("bob", "forget", nil) // Nobody has solved this round, so it keeps its time.
	p.endsIn(2 * halfARound)
}

func TestDowntimeMovesTheLastCall(t *testing.T) {
	p := secondRound(t, "bob")
	p.solve("bob")
	p.Pass(countDelay)
	p.Wait(time.Hour)
	p.Restart()
	if err := p.Options.Store.Heartbeat(t.Context(), playtest.Shard(), p.Now, time.Minute); err != nil {
		t.Fatal(err)
	}
	p.silence(0)
	p.endsIn(lastCall - countDelay)
}
