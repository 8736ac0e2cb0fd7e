package picture

import (
	"testing"

	"parlor/internal/locale"
)

func TestADescriptionTellsWhatIsDrawn(t *testing.T) {
	pair := Row{Faces: [5]int{6, 6, 4, 2, 1}, Marked: [5]bool{3: true, 4: true}, Caption: "Pair"}
	five := Row{Faces: [5]int{3, 3, 3, 3, 3}, Caption: "Five", Won: true}
	const ofPair, ofFive = ": `6 6 4 2 1` · Pair\nMarked to reroll: D (2), E (1).", ": `3 3 3 3 3` · Five ⭐"
	const ann = `A\_nn`
	names, l := [2]string{"A_nn\u202e", "Bob"}, locale.English
	duel := Duel{Names: names, Rows: [2]Row{pair, pair}, Last: &Recap{"Round 1", [2]Row{five, pair}}, Language: l}
	classic := Classic{Names: names, Rounds: [][2]Row{{pair, five}}, Language: l}
	chart := Chart{Names: names, Positions: []Position{{9, 1}, {0, 0}}, Language: l}
	for got, want := range map[string]string{
		Table{five, pair, l}.Description(): "HAL" + ofFive + "\nYou" + ofPair,
		duel.Description():                 ann + ofPair + "\nBob" + ofPair + "\n**Round 1**\n" + ann + ofFive + "\nBob" + ofPair,
		classic.Description():              ann + " first, then Bob. ⭐ wins the round.\n**Round 1**: `6 6 4 2 1` · Pair / `3 3 3 3 3` · Five ⭐",
		chart.Description():                "A bar chart of the pile before each move, coloured by who was winning: Bob at the start, and " + ann + " at the end.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
