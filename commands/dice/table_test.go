package dice_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands/dice"
	"parlor/commands/picture"
	"parlor/internal/locale"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

func draw(p *playtest.Parlor, who string, rounds int) playtest.Seen {
	return p.Slash(who, "dice", playtest.Options{"mode": "draw", "rounds": rounds})
}

func pressID(p *playtest.Parlor, who, id string) playtest.Seen {
	r := p.Request(who, "", nil)
	r.Button = id
	return p.Send(r)
}

func TestTableIsPlayedInOneMessageAndOutlastsARestart(t *testing.T) {
	p := seeded(t, 1)
	dealt := draw(p, "ann", 2).Says("round 1 of 2", "and is done")
	marked := p.Press("ann", dealt, "A")
	if dealt.Edit || !marked.Edit || bytes.Equal(dealt.Picture.PNG, marked.Picture.PNG) {
		t.Error("want a new message, then an edit of it with the mark in its picture")
	}
	p.Restart()
	table := p.Press("ann", marked, "Reroll").Says("You rerolled 1 die")
	table = p.Press("ann", table, "Next round").Says("round 2 of 2", "You choose first").Lacks("Marked")
	if games := recordOf(t, p, "ann").Games(); games != 0 {
		t.Errorf("%d games were recorded before the end", games)
	}
	table = p.Press("ann", table, "Stand").Says("You stood", "game")
	if again := p.Press("ann", table, "Play again").Says("round 1 of 2"); again.Edit {
		t.Error("the next game replaced the last")
	}
}

func TestDoubleClickNeverThrowsTwice(t *testing.T) {
	p := playtest.New(t, dice.Feature())
	table := draw(p, "ann", 1)
	p.Press("ann", table, "Reroll").Refused("No dice are marked")
	p.Press("ann", table, "B")
	marked := p.Press("ann", table, "B").Says("Marked to reroll: B (")
	p.Press("ann", marked, "B").Lacks("Marked")
	p.Press("ann", table, "E")
	throws := p.Together(6, func(int) playtest.Seen { return p.Press("ann", table, "Reroll") })
	if games := recordOf(t, p, "ann").Games(); len(throws) != 1 || games != 1 {
		t.Errorf("%d throws, and %d games recorded", len(throws), games)
	}
}

func TestFiftyMarksAtOnceAllCount(t *testing.T) {
	p := playtest.New(t, dice.Feature())
	table := draw(p, "ann", 1)
	if marks := p.Together(50, func(i int) playtest.Seen { return p.Press("ann", table, string("ABCDE"[i%5])) }); len(marks) != 50 {
		t.Errorf("%d presses were answered", len(marks))
	}
	p.Press("ann", table, "Reroll").Says("You rerolled 5 dice")
}

func TestOutdatedButtonLeadsBackToTheTable(t *testing.T) {
	p := seeded(t, 1)
	table := draw(p, "ann", 2)
	p.Press("ann", table, "Stand") // as if its edit never arrived
	again := p.Press("ann", table, "Stand").Refused("already", "round 1 of 2")
	last := p.Press("ann", again, "Next round").Says("round 2 of 2")
	p.Press("ann", table, "Stand").Refused("already", "round 2 of 2")
	p.Press("ann", last, "Stand")
	pressID(p, "ann", strings.Replace(last.Button("Stand").ID, "stand", "next", 1)).Refused("already", "round 2 of 2")
}

func TestTableBelongsToItsPlayerAndLapses(t *testing.T) {
	p := seeded(t, 1)
	table := draw(p, "ann", 2)
	id := strings.Split(table.Button("Stand").ID, ":")[2]
	p.Press("bob", table, "Stand").Refused("someone else")
	p.Wait(59 * time.Minute)
	table = p.Press("ann", table, "Stand")
	p.Wait(59 * time.Minute)
	table = p.Press("ann", table, "Next round")
	p.Wait(61 * time.Minute)
	p.Press("ann", table, "Stand").Refused("closed after an hour")
	if err := p.DeleteExpired(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := p.Options.Store.Document(t.Context(), "table", id); !errors.Is(err, play.ErrNotFound) {
		t.Errorf("the table is still stored: %v", err)
	}
}

// storedTable has its dice as they were thrown, which is not the order shown.
const storedTable = `{"rounds":3,"round":{"number":2,` +
	`"player":{"thrown":[6,6,6,1,2],"rerolled":0,"hand":[6,6,6,1,2]},` +
	`"hal":{"thrown":[1,2,3,4,4],"rerolled":0,"hand":[1,2,3,4,4]},"over":false},"marked":8,"score":{"won":1,"lost":0,"tied":0}}`

func withTable(t *testing.T, document string) *playtest.Parlor {
	t.Helper()
	p := seeded(t, 1)
	header := play.Header{ID: "k7", Owner: "ann", Expires: p.Now.Add(time.Hour)}
	match := play.Row{Kind: "table", Header: header, JSONVersion: 1, JSON: []byte(document)}
	if err := p.Options.Store.Commit(t.Context(), play.Change{At: p.Now, Rows: []play.Row{match}}); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestStoredTableKeepsItsFormatAndButtons(t *testing.T) {
	p := withTable(t, storedTable)
	pressID(p, "ann", "dice:mark:k7:2:3:1").Says("round 2 of 3", "ANN 1–0 HAL", "`6 6 6 2 1`", "Marked to reroll: E (1).")
	if match, err := p.Options.Store.Document(t.Context(), "table", "k7"); err != nil || string(match.JSON) != storedTable {
		t.Errorf("it was saved as %s, %v", match.JSON, err)
	}
	pressID(p, "ann", "dice:mark:k7:2:5:1").Refused("don't know")
	pressID(p, "ann", "dice:mark:k7:2:-1:1").Refused("don't know")
}

func TestImpossibleTableIsSetAside(t *testing.T) {
	for name, damage := range map[string][2]string{
		"nothing":              {storedTable, "{}"},
		"a seventh face":       {`"hand":[6`, `"hand":[7`},
		"a missing die":        {"[1,2,3,4,4]", "[1,2,3,4]"},
		"a sixth die marked":   {`"marked":8`, `"marked":32`},
		"a sixth die rerolled": {`"rerolled":0`, `"rerolled":32`},
		"round zero":           {`"number":2`, `"number":0`},
		"a round too many":     {`"number":2`, `"number":4`},
		"too long a game":      {`"rounds":3`, `"rounds":16`},
	} {
		t.Run(name, func(t *testing.T) {
			p := withTable(t, strings.Replace(storedTable, damage[0], damage[1], 1))
			pressID(p, "ann", "dice:stand:k7:2").Refused("Start another")
			if !strings.Contains(p.Log.String(), "quarantined") {
				t.Errorf("the log has:\n%s", &p.Log)
			}
		})
	}
}

func TestAnUngroupedTableIsShownGroupedAndItsButtonsKeepTheirDice(t *testing.T) {
	p := withTable(t, strings.NewReplacer("[6,6,6,1,2]", "[1,4,6,4,2]", `"marked":8`, `"marked":0`).Replace(storedTable))
	table := pressID(p, "ann", "dice:mark:k7:2:0:1").Says("`4 4 3 2 1`", "`4 4 6 2 1`", "Marked to reroll: E (1).") // its label was A·1
	var labels []string
	for _, button := range table.Buttons[0] {
		labels = append(labels, button.Label)
	}
	if !slices.Equal(labels, []string{"A·4", "B·4", "C·6", "D·2", "E·1"}) {
		t.Errorf("the buttons are %v", labels)
	}
	table = p.Press("ann", table, "C").Says("C (6), E (1).")
	want, err := picture.Table{
		HAL:      picture.Row{Faces: [5]int{4, 4, 3, 2, 1}, Caption: "One pair"},
		Player:   picture.Row{Faces: [5]int{4, 4, 6, 2, 1}, Caption: "One pair", Marked: [5]bool{2: true, 4: true}},
		Language: locale.English,
	}.PNG()
	if err != nil || !bytes.Equal(table.Picture.PNG, want) {
		t.Errorf("the picture does not agree with the text: %v", err)
	}
	p.Press("ann", table, "Reroll")
	if match, err := p.Options.Store.Document(t.Context(), "table", "k7"); err != nil || !strings.Contains(string(match.JSON), `[1,4,6,4,2],"rerolled":5`) {
		t.Errorf("other dice were rerolled: %s, %v", match.JSON, err)
	}
}

func TestTheCoachSparesAWinnerAndNamesTheThrow(t *testing.T) {
	// HAL has chosen first and is done, and standing is never the best choice.
	const advice = "With `6 6 6 2 1`, your best choice was to keep `6 6 6` and reroll the rest."
	against := func(hals string) playtest.Seen {
		p := withTable(t, strings.NewReplacer(`"number":2`, `"number":1`, "[6,6,6,1,2]", "[1,6,6,2,6]", "[1,2,3,4,4]", hals).Replace(storedTable))
		return pressID(p, "ann", "dice:stand:k7:1")
	}
	against("[5,5,5,5,1]").Says("HAL takes the round", advice)
	against("[5,5,5,2,1]").Says("is a tie", advice)

	p, wins := seeded(t, 1), 0
	for range 20 { // in even rounds HAL has yet to choose, so a win can follow a poor choice
		table := p.Press("ann", p.Press("ann", draw(p, "ann", 5), "Stand"), "Next round")
		if table = p.Press("ann", table, "Stand"); table.Has("You take the round") {
			table.Lacks("best choice")
			wins++
		}
	}
	if wins == 0 {
		t.Error("no round was won")
	}
}

func TestATableEndsOnceItIsDecidedAndCountsOnce(t *testing.T) {
	// The player's five of a kind wins a round in which HAL has already chosen.
	table := func(number, won, over string) *playtest.Parlor {
		return withTable(t, strings.NewReplacer(`"rounds":3`, `"rounds":5`, `"number":2`, `"number":`+number, "[6,6,6,1,2]", "[6,6,6,6,6]",
			`"won":1`, `"won":`+won, "false", over).Replace(storedTable))
	}
	p := table("3", "2", "false")
	end := pressID(p, "ann", "dice:stand:k7:3").Says("<@ann> wins the game, 3–0", "last 2 rounds")
	p.Restart()
	pressID(p, "ann", "dice:next:k7:3").Refused("wins the game")
	p.Press("ann", end, "Play again").Says("round 1 of 5")

	past := table("3", "3", "true") // It was stored between rounds, with its result not yet recorded.
	past.Press("ann", pressID(past, "ann", "dice:next:k7:3"), "Stand").Says("<@ann> wins the game", "last round")

	for _, p := range []*playtest.Parlor{p, past} {
		if record := recordOf(t, p, "ann"); record.Wins != 1 || record.Games() != 1 {
			t.Errorf("recorded %+v", record)
		}
	}
	pressID(table("5", "5", "true"), "ann", "dice:stand:k7:5").Refused("wins the game, 5–0")
}
