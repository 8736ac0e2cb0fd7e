package commands_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/bot/sqlstore"
	"parlor/commands"
)

// A fixture is a database that a released version wrote, with the buttons that it had posted. Never change one:
// when the stored format changes, add another with `go test ./commands -run Fixture -fixture testdata/format2`.
func fixtures() []string { return []string{"testdata/format1"} }

var newFixture = flag.String("fixture", "", "write a new fixture with this name")

// posted holds the IDs of buttons by their message, which is named for its channel, and by their label.
type posted map[string]map[string]string

// playOneOfEach leaves a game of every kind in progress, and some records.
func (p *parlor) playOneOfEach() posted {
	buttons := posted{}
	in := func(channel string, play func() seen) {
		p.place.Channel, buttons[channel] = channel, map[string]string{}
		reply := play()
		for _, button := range slices.Concat(reply.Buttons...) {
			label, _, _ := strings.Cut(button.Label, "·") // a die's face is chance
			buttons[channel][label] = button.ID
		}
		if reply.Dialog != nil {
			buttons[channel]["dialog"] = reply.Dialog.ID
		}
	}
	for _, rule := range []string{"even", "last-wins", "last-loses", "most"} {
		in(rule, func() seen { p.start(23, options{"rule": rule}); return p.play(7, 11) })
	}
	in("three", func() seen { p.start(13, options{"player3": person("cy")}); return p.play(5, 5) })
	in("hal", func() seen { p.start(13, options{"player2": hal(), "level": "perfect"}); return p.take("ann", 6) })
	in("open", func() seen { return p.slash("ann", "chips open", options{"chips": 3}) })
	in("strikes", func() seen { opening := p.start(23, nil); p.take("ann", 0); return p.press("ann", opening, "Other") })
	in("finished", func() seen { p.start(57, nil); return p.play(28, 28, 1) })
	in("classic", func() seen { return p.slash("cy", "dice", nil) })
	in("draw", func() seen { return p.press("ann", p.draw("ann", 1), "B") })
	in("draw-shown", func() seen { return p.press("ann", p.draw("ann", 2), "Stand") })
	in("draw-over", func() seen { return p.press("cy", p.draw("cy", 1), "Stand") })
	in("check", func() seen { return p.slash("ann", "anagram", options{"text": "dirty room"}) })
	in("search", func() seen { return p.slash("ann", "anagram", options{"text": "astronomers"}) })
	in("forget", func() seen { return p.slash("ann", "forget", nil) })
	return buttons
}

func TestNewFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("-fixture is not given")
	}
	p := newParlor(t, seeded(1))
	raw, _ := json.MarshalIndent(p.playOneOfEach(), "", "  ")
	if err := sqlstore.Backup(t.Context(), p.database, *newFixture+".db"); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(*newFixture+".json", append(raw, '\n'), 0o600); err != nil {
		t.Fatal(err)
	}
}

func readButtons(t *testing.T, fixture string) (buttons posted) {
	raw, err := os.ReadFile(fixture + ".json")
	if err != nil || json.Unmarshal(raw, &buttons) != nil {
		t.Fatal("cannot read the fixture's buttons: ", err)
	}
	return buttons
}

func TestButtonIDsKeepTheirForm(t *testing.T) {
	form := func(buttons posted) string {
		return regexp.MustCompile(`:[0-9a-z]{8,13}\b`).ReplaceAllString(fmt.Sprint(buttons), ":KEY")
	}
	got, want := form(newParlor(t, seeded(1)).playOneOfEach()), form(readButtons(t, fixtures()[len(fixtures())-1]))
	if got != want {
		t.Errorf("buttons have changed; keep the old ones working, and add a fixture\n got %s\nwant %s", got, want)
	}
}

func TestReleasedDataPlaysToTheEnd(t *testing.T) {
	for _, fixture := range fixtures() {
		p, buttons := newParlorFrom(t, fixture+".db"), readButtons(t, fixture)
		press := func(who, channel, label string) seen {
			p.place.Channel = channel
			return p.press(who, seen{Reply: commands.Reply{Buttons: [][]commands.Button{{{ID: buttons[channel][label], Label: label}}}}}, label)
		}
		p.slash("bob", "stats", nil).says("Chips: 1 win, 0 losses · Elo 1016")
		p.slash("ann", "leaderboard", nil).says("1. BOB", "Your place: 2")

		for rule, winner := range map[string]string{"even": "ann", "last-wins": "ann", "last-loses": "bob", "most": "ann"} {
			press("ann", rule, "5").says("<@ann> has 12 chips", "<@"+winner+"> wins")
		}
		press("cy", "three", "3").says("<@cy> wins")
		p.place.Channel = "hal"
		for board := p.slash("ann", "chips status", nil).says("HAL (perfect)"); !board.has("HAL wins"); {
			board = p.press("ann", board, "1")
		}
		press("bob", "open", "Join")
		p.play(1, 2).says("<@bob> wins")
		p.place.Channel = "strikes"
		answer := p.request("ann", "", nil)
		answer.Button, answer.Answer = buttons["strikes"]["dialog"], "12"
		p.send(answer).says("Strike 2 of 5")
		p.play(7, 11, 5).says("<@ann> wins")
		p.place.Channel = "finished"
		p.slash("ann", "chips review", nil).says("take 8")
		press("ann", "finished", "Rematch").says("57 chips left", "<@bob> to move")

		press("cy", "classic", "Play again").says("Round 5")
		press("ann", "draw", "Reroll").says("You rerolled 1 die", "game")
		p.press("ann", press("ann", "draw-shown", "Next round"), "Stand").says("round 2 of 2", "game")
		press("cy", "draw-over", "Play again").says("round 1 of 1")
		press("ann", "check", "Search them as one phrase").says("dormitory")
		press("ann", "search", "Next").says("Page 2 of 10")
		for channel, labels := range buttons {
			for label := range labels {
				if reply := press("dee", channel, label); reply.Outcome == commands.Failed || reply.has("I don't know") {
					t.Errorf("%s in %s: %s", label, channel, reply.Text)
				}
			}
		}
		press("ann", "forget", "Delete").says("erased")
	}
}
