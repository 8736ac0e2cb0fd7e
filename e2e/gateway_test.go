package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/standin"
)

func TestAClickInTheGapIsAnsweredAfterAResume(t *testing.T) {
	t.Parallel()
	d := standin.Start(t)
	p := connect(t, d, t.TempDir())
	p.expect(start("5", bigPile), left(0))
	for moves, code := range []int{4000, 7} {
		p.deliver = func(payload []byte) error { return d.DispatchInGap(code, payload) }
		p.expect(takeOne("5", moves), left(moves+1))
	}
	if d.Resumes() != 2 || len(d.Identifies()) != 1 {
		t.Errorf("%d resumes and %d identifies", d.Resumes(), len(d.Identifies()))
	}
}

func TestAClickReplayedTooLateMovesNothing(t *testing.T) {
	t.Parallel()
	d := standin.Start(t)
	p := connect(t, d, t.TempDir())
	p.expect(start("5", 23), "23 chips left")
	late := take("5", "1", 7)
	late.ID = d.ID(time.Now().Add(-4 * time.Second))
	d.Fail(standin.Fault{Route: late.ID + "/callback", Status: 404})
	if err := d.DispatchInGap(4000, d.Encode(late)); err != nil {
		t.Fatal(err)
	}
	p.mustLog("not delivered")
	p.expect(status("5"), "23 chips left")
}

func TestATimeoutIsPostedToItsChannel(t *testing.T) {
	t.Parallel()
	d := standin.Start(t)
	challenge := start("5", 23)
	challenge.Options["clock"] = 5 // shorter than Discord's client offers
	p := connect(t, d, t.TempDir())
	p.expect(challenge, "23 chips left")
	p.expect(take("5", "1", 1), "22 chips left")
	p.expect(take("5", "2", 1), "21 chips left")
	standin.Await(t, 30*time.Second, "the timeout", func() bool {
		return slices.ContainsFunc(d.Calls("POST /channels/5/messages"), func(post standin.Call) bool {
			return strings.Contains(post.Content, "<@2> wins")
		})
	})
}

func TestADirectMessageIsAnswered(t *testing.T) {
	t.Parallel()
	p := connect(t, standin.Start(t), t.TempDir())
	p.expect(standin.Interaction{From: "1", Channel: "6", Direct: true, Command: "dice"}, "Round 5")
}

func TestAnEndedSessionIsReplaced(t *testing.T) {
	t.Parallel()
	for code, cause := range map[int]string{4009: "close 4009", 9: "op 9"} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			d := standin.Start(t)
			p := connect(t, d, t.TempDir(), "SHARD_ID=0", "SHARD_COUNT=2")
			p.expect(start("5", 23), "23 chips left")
			d.Drop(code)
			standin.Await(t, time.Minute, "a new connection", d.Connected)
			p.expect(take("5", "1", 7), "16 chips left")
			p.mustLog(cause)
			if all := d.Identifies(); len(all) != 2 || all[1].At.Sub(all[0].At) < 5*time.Second || !slices.Equal(all[1].Shard, []int{0, 2}) {
				t.Errorf("identifies: %+v", all)
			}
		})
	}
}

func TestRefusedIdentifiesDoNotStorm(t *testing.T) {
	t.Parallel()
	for _, op := range []int{7, 9} {
		t.Run(fmt.Sprint("op ", op), func(t *testing.T) {
			t.Parallel()
			d := standin.Start(t)
			d.Refuse(op)
			p := launch(t, d, t.TempDir(), nil)
			standin.Await(t, time.Minute, "an identify", func() bool { return len(d.Identifies()) > 0 })
			d.Refuse(0)
			standin.Await(t, time.Minute, "a connection", d.Connected)
			p.expect(start("5", 23), "23 chips left")
			if all := d.Identifies(); len(all) != 2 || all[1].At.Sub(all[0].At) < 5*time.Second {
				t.Errorf("identifies: %+v", all)
			}
		})
	}
}

func TestFatalCloseCodesEndTheProgram(t *testing.T) {
	t.Parallel()
	for code, remedy := range map[int]string{4004: "DISCORD_TOKEN", 4010: "SHARD_ID", 4011: "SHARD_COUNT", 4014: "upgrade"} {
		d := standin.Start(t)
		p := connect(t, d, t.TempDir())
		d.Drop(code)
		p.mustFail(remedy)
		d.Refuse(code)
		launch(t, d, t.TempDir(), nil).mustFail(remedy)
	}
}

func TestLastSessionStartsAreLeftAlone(t *testing.T) {
	t.Parallel()
	d := standin.Start(t, func(d *standin.Discord) { d.StartsUsed = 901 })
	p := launch(t, d, t.TempDir(), nil)
	p.mustLog("session starts remain")
	if len(d.Identifies()) > 0 {
		t.Error("the bot identified")
	}
}
