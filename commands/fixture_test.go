package commands_test

import (
	"encoding/json"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/bot/sqlstore/upkeep"
	"parlor/commands"
	"parlor/internal/chat"
	"parlor/internal/playtest"
)

// A fixture is a database that Parlor wrote, with the buttons that it had posted. Never change one that a release wrote.
// To write that of a new format: `go test ./commands -run NewFixture -fixture testdata/format4`.
func fixtures() []string {
	return []string{"testdata/format1", "testdata/format2", "testdata/format3", "testdata/format4"}
}

var newFixture = flag.String("fixture", "", "write a fixture with this name")

// openFixture works on a copy.
func openFixture(t *testing.T, fixture string) parlor {
	database := filepath.Join(t.TempDir(), "test.db")
	raw, err := os.ReadFile(fixture + ".db")
	if err := errors.Join(err, os.WriteFile(database, raw, 0o600)); err != nil {
		t.Fatal(err)
	}
	p := parlor{playtest.Open(t, database, commands.Features(commands.Links{})...)}
	p.Wait(time.Minute) // which playOneOfEach takes
	return p
}

func seededParlor(t *testing.T) parlor {
	p := newParlor(t)
	p.Options.Random = rand.NewPCG(1, 0)
	p.Restart()
	return p
}

// posted holds the IDs of buttons by their message, which is named for its channel, and by their label.
type posted map[string]map[string]string

func spanishServer() chat.Place { return chat.Place{Guild: "2", Channel: "20"} }

// playOneOfEach leaves a game of every kind in progress, some records and settings, and a notice in the outbox.
func (p parlor) playOneOfEach(t *testing.T) posted {
	buttons := posted{}
	in := func(channel string, play func() playtest.Seen) {
		p.Place.Channel, buttons[channel] = channel, map[string]string{}
		reply := play()
		for _, button := range slices.Concat(reply.Buttons...) {
			label, _, _ := strings.Cut(button.Label, "·") // a die's face is chance
			buttons[channel][label] = button.ID
		}
		if reply.Dialog != nil {
			buttons[channel]["dialog"] = reply.Dialog.ID
		}
	}
	p.Place.Channel = "timed-out"
	p.start(23, options{"clock": 30, "player1": playtest.Person("eve"), "player2": playtest.Person("fay")})
	p.Wait(time.Minute)
	if err := errors.Join(p.Options.Store.Heartbeat(t.Context(), playtest.Shard(), p.Now, time.Hour), p.Sweep(t.Context(), playtest.Shard())); err != nil {
		t.Fatal(err)
	}
	for _, rule := range []string{"even", "last-wins", "last-loses", "most"} {
		in(rule, func() playtest.Seen { p.start(23, options{"rule": rule}); return p.play(7, 11) })
	}
	in("three", func() playtest.Seen { p.start(13, options{"player3": playtest.Person("cy")}); return p.play(5, 5) })
	in("hal", func() playtest.Seen {
		p.start(13, options{"player2": playtest.HAL(), "level": "perfect"})
		return p.take("ann", 6)
	})
	in("open", func() playtest.Seen { return p.Slash("ann", "chips open", options{"chips": 3}) })
	in("strikes", func() playtest.Seen {
		opening := p.start(23, nil)
		p.take("ann", 0)
		return p.Press("ann", opening, "Other")
	})
	in("finished", func() playtest.Seen { p.start(57, nil); return p.play(28, 28, 1) })
	in("classic", func() playtest.Seen { return p.Slash("cy", "dice", nil) })
	in("draw", func() playtest.Seen { return p.Press("ann", p.draw("ann", 1), "B") })
	in("draw-shown", func() playtest.Seen { return p.Press("ann", p.draw("ann", 2), "Stand") })
	in("draw-over", func() playtest.Seen { return p.Press("cy", p.draw("cy", 1), "Stand") })
	in("check", func() playtest.Seen { return p.Slash("ann", "anagram", options{"text": "dirty room"}) })
	in("search", func() playtest.Seen { return p.Slash("ann", "anagram", options{"text": "astronomers"}) })
	duel := func() playtest.Seen {
		return p.Slash("ann", "dice", options{"mode": "draw", "rounds": 1, "opponent": playtest.Person("bob")})
	}
	in("challenge", duel)
	in("duel", func() playtest.Seen { return p.Press("bob", duel(), "Accept") })
	in("race", func() playtest.Seen { return p.Slash("ann", "scramble", nil) })
	in("daily", func() playtest.Seen { return p.Press("ann", p.Slash("ann", "daily", nil), "Word") })
	in("forget", func() playtest.Seen { return p.Slash("ann", "forget", nil) })
	p.MayThread = true
	in("busy", func() playtest.Seen { p.start(23, nil); return p.start(21, nil) })
	in("inside", func() playtest.Seen { return p.Slash("ann", "anagram", options{"text": "quizzers"}) })
	in("french", func() playtest.Seen { return p.Slash("ann", "scramble", options{"language": "fr"}) })
	in("party", func() playtest.Seen { return p.Slash("ann", "scramble", options{"mode": "party"}) })
	in("open-duel", func() playtest.Seen { return p.Slash("ann", "dice", options{"open": true}) })
	in("open-three", func() playtest.Seen { return p.Slash("ann", "chips open", options{"players": 3}) })
	in("card", func() playtest.Seen { return p.Slash("ann", "play", nil) })
	in("practice", func() playtest.Seen { return p.Press("ann", p.Slash("ann", "daily", options{"number": 200}), "Chips") })
	p.Slash("gil", "challenges", options{"allow": false})
	p.Place = spanishServer()
	choice := p.Request("ann", "settings language", options{"language": "es"})
	choice.Manager = true
	p.Send(choice)
	morning := p.Request("ann", "settings daily", options{"timezone": "Europe/Madrid", "crown": true})
	morning.Manager = true
	p.Send(morning)
	p.pressID("ann", "daily:remind:")
	p.start(23, nil)
	p.Place, p.CanPost, p.MayThread = group("70"), false, false
	p.beat("bob", "ann")
	p.start(23, nil)
	return buttons
}

func TestNewFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("-fixture is not given")
	}
	p := seededParlor(t)
	raw, _ := json.MarshalIndent(p.playOneOfEach(t), "", "  ")
	_ = os.Remove(*newFixture + ".db") // Backup overwrites nothing, and says so
	if err := upkeep.Backup(t.Context(), p.Database, *newFixture+".db"); err != nil {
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
	form := func(id string) string { return regexp.MustCompile(`:[0-9a-z]{8,13}\b`).ReplaceAllString(id, ":KEY") }
	today := seededParlor(t).playOneOfEach(t)
	for _, fixture := range fixtures() {
		for channel, labels := range readButtons(t, fixture) {
			for label, id := range labels {
				if fixture == "testdata/format3" && strings.HasPrefix(id, "daily:move:") {
					continue // Format 3 had another Chips puzzle. Its takes now only show the new one.
				}
				got := today[channel][label]
				if form(got) != form(id) {
					t.Errorf("%s in %s was %s in %s, and is %q", label, channel, id, fixture, got)
				}
			}
		}
	}
}

func TestStoredNoticeIsPostedOnce(t *testing.T) {
	p := openFixture(t, "testdata/format2")
	posts := p.Posts()
	if len(posts) != 1 || posts[0].Channel != "timed-out" || len(p.Posts()) > 0 {
		t.Fatalf("posted %v", posts)
	}
	posts[0].Says("EVE")
}

func TestStoredPlacesKeepTheirLanguageAndRecords(t *testing.T) {
	p := openFixture(t, "testdata/format2")
	p.Place = spanishServer()
	p.take("ann", 7).Says("16 fichas")
	p.Slash("ann", "stats", nil).Says("victorias")
	p.Place, p.CanPost = group("70"), false
	p.take("ann", 7).Says("16 chips left")
	p.Slash("bob", "stats", nil).Says("1 win")
}

func TestAStoredScheduleStillPosts(t *testing.T) {
	p := openFixture(t, "testdata/format3")
	if !slices.ContainsFunc(p.Pass(20*time.Hour), func(post playtest.Seen) bool { return post.Has("Reto diario #1463") }) {
		t.Error("the morning post did not come")
	}
}

func TestStoredGamesPlayToTheEnd(t *testing.T) {
	for _, fixture := range fixtures() {
		p, buttons := openFixture(t, fixture), readButtons(t, fixture)
		press := func(who, channel, label string) playtest.Seen {
			p.Place.Channel = channel
			return p.pressID(who, buttons[channel][label])
		}
		p.Slash("bob", "stats", nil).Says("Chips: 1 win, 0 losses · Elo 1016")
		p.Slash("ann", "leaderboard", nil).Says("🥇 BOB", "Your place: 2")

		for rule, winner := range map[string]string{"even": "ann", "last-wins": "ann", "last-loses": "bob", "most": "ann"} {
			press("ann", rule, "5").Says("<@ann> has 12 chips", "<@"+winner+"> wins")
		}
		press("cy", "three", "3").Says("<@cy> wins")
		p.Place.Channel = "hal"
		board := p.Slash("ann", "chips status", nil).Says("HAL (perfect)")
		for turn := 0; !board.Has("HAL wins"); turn++ {
			if turn == 99 {
				t.Fatalf("HAL does not win:\n%s", board.Text)
			}
			board = p.Press("ann", board, "1")
		}
		press("bob", "open", "Join")
		p.play(1, 2).Says("<@bob> wins")
		p.Place.Channel = "strikes"
		answer := p.Request("ann", "", nil)
		answer.Button, answer.Answer = buttons["strikes"]["dialog"], "12"
		p.Send(answer).Says("Strike 2 of 5")
		p.play(7, 11, 5).Says("<@ann> wins")
		p.Place.Channel = "finished"
		p.Slash("ann", "chips review", nil).Says("take 8")
		press("ann", "finished", "Rematch").Says("57 chips left", "<@bob> to move")

		press("cy", "classic", "Play again").Says("Round 5")
		press("ann", "draw", "Reroll").Says("You rerolled 1 die", "game")
		p.Press("ann", press("ann", "draw-shown", "Next round"), "Stand").Says("round 2 of 2", "game")
		press("cy", "draw-over", "Play again").Says("round 1 of 1")
		press("ann", "check", "Search them as one phrase").Says("dormitory")
		press("ann", "search", "Next").Says("Page 2 of 10")
		if fixture != "testdata/format1" {
			press("bob", "challenge", "Accept").Says("<@ann> to move")
			p.Press("bob", press("ann", "duel", "Stand"), "Stand").Says("Elo")
			press("ann", "race", "Stop").Says("The word was")
			press("ann", "daily", "Give up").Says("Missed")
			p.MayThread = true
			press("ann", "busy", "Play in a thread").Says("<#")
			press("bob", "inside", "More words inside").Says("quizzes")
			press("ann", "french", "Stop").Says("The word was")
			p.start(23, options{"player2": playtest.Person("gil")}).Refused("challenges off")
		}
		if buttons["party"] != nil {
			press("ann", "party", "Stop").Says("The word was")
			press("bob", "open-duel", "Accept").Says("Round 5")
			press("bob", "open-three", "Join").Says("BOB")
			press("ann", "practice", "Back").Says("Daily #200")
		}
		for channel, labels := range buttons {
			for label := range labels {
				if reply := press("dee", channel, label); reply.Outcome == chat.Failed || reply.Has("I don't know") {
					t.Errorf("%s in %s: %s", label, channel, reply.Text)
				}
			}
		}
		press("ann", "forget", "Delete").Says("erased")
		if log := p.Log.String(); log != "" {
			t.Errorf("%s logged:\n%s", fixture, log)
		}
	}
}
