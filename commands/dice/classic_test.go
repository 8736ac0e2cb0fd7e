package dice_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands/dice"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

func seeded(t *testing.T, seed uint64) *playtest.Parlor {
	p := playtest.New(t, dice.Feature())
	p.Options.Random = rand.NewPCG(seed, 0)
	p.Restart()
	return p
}

func recordOf(t *testing.T, p *playtest.Parlor, who string) play.Record {
	t.Helper()
	records, err := p.Options.Store.Records(t.Context(), p.Place.Community(), who)
	if err != nil {
		t.Fatal(err)
	}
	return records.Records["dice"]
}

func TestVerdictAndRecordFollowTheTrophies(t *testing.T) {
	p := seeded(t, 1)
	want := play.NewRecord(playtest.Person("ann"))
	want.Stored = true
	for range 30 {
		game, lead := p.Slash("ann", "dice", playtest.Options{"rounds": 3}), 0
		for line := range strings.SplitSeq(game.Text, "\n") {
			if won := strings.HasSuffix(line, "🏆"); won && strings.HasPrefix(line, "You") {
				lead++
			} else if won {
				lead--
			}
		}
		switch {
		case lead > 0:
			game.Says("<@ann> wins the game")
			want.Wins++
		case lead < 0:
			game.Says("HAL wins the game")
			want.Losses++
		default:
			game.Says("game is tied")
			want.Ties++
		}
	}
	if got := recordOf(t, p, "ann"); got != want || min(want.Wins, want.Losses, want.Ties) == 0 {
		t.Errorf("recorded %+v, want %+v with every outcome", got, want)
	}
}

func TestRoundsAreBoundedAndTheLongestGameFitsAMessage(t *testing.T) {
	p := seeded(t, 1)
	p.Slash("ann", "dice", nil).Says("Round 5").Lacks("Round 6")
	p.Slash(strings.Repeat("_", 32), "dice", playtest.Options{"rounds": 15}).Says("Round 15")
	for _, mode := range []string{"classic", "draw"} {
		for _, rounds := range []int{0, 16} {
			p.Slash("ann", "dice", playtest.Options{"mode": mode, "rounds": rounds}).Refused("1 to 15")
		}
	}
}

func TestPlayAgainIsOnceForEachPersonAndLimited(t *testing.T) {
	p, starts := seeded(t, 1), 0
	p.Options.StartLimit = func(string) (time.Time, bool) { starts++; return p.Now, starts <= 3 }
	p.Restart()
	game := p.Slash("ann", "dice", playtest.Options{"rounds": 2})
	p.Slash("ann", "dice", playtest.Options{"rounds": 99}).Refused("1 to 15")
	again := p.Press("ann", game, "Play again").Says("Round 2").Lacks("Round 3")
	p.Press("ann", game, "Play again").Refused("already")
	p.Press("bob", game, "Play again").Says("BOB")
	p.Press("ann", again, "Play again").Refused("too many")
	p.Press("ann", again, "Play again").Refused("too many")
	if games := recordOf(t, p, "ann").Games(); games != 2 {
		t.Errorf("%d games were recorded, want 2", games)
	}
}

func TestStatsLine(t *testing.T) {
	got, err := dice.Feature().Stats(&play.Call{}, playtest.Person("ann"), map[play.Contest]play.Record{"dice": {Wins: 1, Losses: 2}})
	if want := "Dice poker: 1 win, 2 losses, 0 ties"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestMatchingDiceStandTogether(t *testing.T) {
	p := seeded(t, 1)
	text, table := p.Slash("ann", "dice", playtest.Options{"rounds": 15}).Text, draw(p, "ann", 6)
	for range 5 {
		played := p.Press("ann", p.Press("ann", table, "A"), "Reroll")
		text, table = text+table.Text+played.Text, p.Press("ann", played, "Next round")
	}
	shown := hands.FindAllString(text, -1)
	if len(shown) < 50 {
		t.Fatalf("only %d hands in:\n%s", len(shown), text)
	}
	for _, hand := range shown {
		faces := strings.Fields(strings.Trim(hand, "`"))
		if distinct := slices.Compact(slices.Sorted(slices.Values(faces))); len(slices.Compact(faces)) != len(distinct) {
			t.Errorf("shown as %s", hand)
		}
	}
}

func TestHALHasTenLinesForEachOccasion(t *testing.T) {
	for _, pool := range []locale.Message{"dice.hal_greetings", "dice.hal_after_losing", "dice.hal_after_winning", "dice.hal_after_a_tie"} {
		lines := slices.Compact(slices.Sorted(slices.Values(locale.English.Lines(pool, locale.With{"Name": "ANN"}))))
		if len(lines) < 10 {
			t.Errorf("%s has %d lines", pool, len(lines))
		}
		for _, line := range lines {
			if pool == "dice.hal_greetings" && !strings.Contains(line, "ANN") {
				t.Errorf("%q greets nobody", line)
			}
		}
	}
}
