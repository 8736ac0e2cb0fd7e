package dice_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlor/commands/dice"
	"parlor/internal/chat"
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

// starLead is how many more rounds of a classic game have a star on the first hand than on the second.
func starLead(game playtest.Seen) int {
	description := game.Picture.Description + "\n"
	return strings.Count(description, "⭐ / ") - strings.Count(description, "⭐\n")
}

func TestVerdictAndRecordFollowTheStars(t *testing.T) {
	p := seeded(t, 1)
	want := play.NewRecord(playtest.Person("ann"))
	want.Stored = true
	for range 30 {
		game := p.Slash("ann", "dice", playtest.Options{"rounds": 3})
		lead := -starLead(game)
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
	if want := "🎲 **Dice poker**: 1 win, 2 losses, 0 ties"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if got, err := dice.Feature().Stats(&play.Call{}, playtest.Person("ann"), nil); got != "" || err != nil {
		t.Errorf("got %q, %v for someone who never played", got, err)
	}
}

func TestMatchingDiceStandTogether(t *testing.T) {
	p := seeded(t, 1)
	text, table := p.Slash("ann", "dice", playtest.Options{"rounds": 15}).FullText(), draw(p, "ann", 15)
	for range 5 {
		played := p.Press("ann", p.Press("ann", table, "A"), "Reroll")
		text, table = text+table.FullText()+played.FullText(), p.Press("ann", played, "Next round")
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

func TestTheWinnerLeadsAndOnlyThePictureHasTheHands(t *testing.T) {
	r := newRing(t)
	for name, end := range map[string]playtest.Seen{
		"classic":      r.Slash("ann", "dice", nil),
		"classic duel": r.Press("bob", r.challenge("classic", 5), "Accept"),
		"draw":         r.Press("ann", draw(r.Parlor, "ann", 1), "Stand"),
		"draw duel":    r.Press("bob", r.Press("ann", r.dealt(1), "Stand"), "Stand"),
		"resignation":  r.Press("bob", r.underway(), "Resign"),
	} {
		first, _, _ := strings.Cut(end.Text, "\n")
		if !strings.Contains(first, "wins the game") && !strings.Contains(first, "game is tied") {
			t.Errorf("%s begins with %q", name, first)
		}
		if strings.Contains(end.Text, "` · ") || end.Picture == nil || !strings.Contains(end.Picture.Description, "` · ") {
			t.Errorf("%s has its hands in the wrong place:\n%s", name, end.FullText())
		}
	}
}

func TestTheLongestGameKeepsItsPictureInEveryLanguage(t *testing.T) {
	for _, l := range locale.Languages() {
		p := seeded(t, 1)
		p.Adjust = func(r *chat.Request) {
			r.From.Name = strings.Repeat("_", 32)
			r.Reader = l
			r.ServerLanguage = l
		}
		for range 3 {
			offer := p.Slash("ann", "dice", playtest.Options{"rounds": 15, "open": true})
			game := p.Press("bob", offer, offer.Buttons[0][0].Label)
			if game.Picture == nil || !chat.Fits(game.FullText()) {
				t.Errorf("%s: too long:\n%s", l, game.FullText())
			}
		}
	}
}

// BenchmarkClassic measures a whole request, with its commit and its picture.
func BenchmarkClassic(b *testing.B) {
	for _, rounds := range []int{5, 15} {
		b.Run(strconv.Itoa(rounds)+" rounds", func(b *testing.B) {
			p := playtest.New(b, dice.Feature())
			for b.Loop() {
				p.Wait(time.Minute)
				if p.Slash("ann", "dice", playtest.Options{"rounds": rounds}).Picture == nil {
					b.Fatal("the picture was left out")
				}
			}
		})
	}
}
