package main

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/internal/standin"
)

// The supervisor reads discordgo's log lines for these causes, so they must stay under test.
func TestGatewayRecovers(t *testing.T) {
	t.Parallel()
	for code, cause := range map[int]string{4000: "close 4000", 7: "op 7", 9: "op 9"} {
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
	for _, op := range []int{7, 9} { // an op 7 in place of READY deadlocks discordgo's Open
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
	d := standin.Start(t)
	d.StartsUsed = 901
	p := launch(t, d, t.TempDir(), nil)
	p.mustLog("session starts remain")
	if len(d.Identifies()) > 0 {
		t.Error("the bot identified")
	}
}
