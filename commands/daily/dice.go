package daily

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"parlor/commands/picture"
	"parlor/commands/view"
	"parlor/games/daily"
	"parlor/games/dicepoker"
	"parlor/internal/chat"
	"parlor/internal/locale"
)

type diceAttempt struct {
	tries
	Wrong []dicepoker.Hand `json:"wrong,omitempty"`
}

func (g diceAttempt) validate() error {
	if len(g.Wrong) > g.Lost || slices.ContainsFunc(g.Wrong, func(row dicepoker.Hand) bool { return !isRow(row[:]) }) {
		return fmt.Errorf("the rows %v cannot have cost %d tries", g.Wrong, g.Lost)
	}
	return nil
}

func isRow(faces []int) bool {
	return len(faces) == len(dicepoker.Hand{}) && slices.Min(faces) >= 1 && slices.Max(faces) <= 6
}

// readRow passes over spaces, commas and invisible characters, and the backticks of a copied example.
func readRow(text string) (dicepoker.Hand, bool) {
	var faces []int
	for _, r := range width.Fold.String(text) {
		if !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) && !strings.ContainsRune(",、`", r) {
			faces = append(faces, int(r-'0'))
		}
	}
	if !isRow(faces) {
		return dicepoker.Hand{}, false
	}
	return dicepoker.Hand(faces), true
}

func (v visit) rowDialog() *chat.Dialog {
	return &chat.Dialog{ID: v.id(rowDialogAction), Title: v.Reader.Say("daily.dice_dialog_title"), Label: v.Reader.Say("daily.dice_dialog_label")}
}

func (v visit) guessRow() error {
	row, wellFormed := readRow(v.Answer)
	if !wellFormed {
		return v.Refuse("daily.dice_malformed")
	}
	p := v.Day.Dice()
	clue := slices.Index(p.Clues, p.Mark(row))
	switch {
	case row == p.Hidden:
		v.Dice.Solved = true
	case clue >= 0:
		return v.Refuse("daily.dice_is_clue", locale.With{"Row": view.Faces(row[:]), "Clue": picture.ClueName(clue)})
	case slices.Contains(v.Dice.Wrong, row):
		return v.Refuse("daily.dice_repeated", locale.With{"Row": view.Faces(row[:])})
	default:
		v.Dice.Wrong = append(v.Dice.Wrong, row)
		v.Dice.Lost++
	}
	return nil
}

func (v visit) riddle() picture.Riddle {
	p := v.Day.Dice()
	riddle := picture.Riddle{Caption: view.Rank(v.Reader, p.Hidden.Rank()), Clues: p.Clues, Language: v.Reader}
	if v.ended(dicePuzzle) {
		riddle.Hidden = p.Hidden
	}
	return riddle
}

func riddlePicture(riddle picture.Riddle) *chat.Picture {
	return &chat.Picture{Name: "dice.png", Description: riddle.Description(), Draw: riddle.PNG}
}

func (v visit) diceScreen() screen {
	l := v.Reader
	p := v.Day.Dice()
	riddle := v.riddle()
	for _, row := range v.Dice.Wrong {
		riddle.Wrong = append(riddle.Wrong, p.Mark(row))
	}
	return screen{
		picture:    riddlePicture(riddle),
		task:       l.Say("daily.dice_task", locale.With{"Shape": shape(l, p.Hidden.Rank())}),
		buttons:    []chat.Button{primary(v.button(rowButton, view.GuessEmoji, "daily.button_guess"))},
		endButtons: []chat.Button{v.button(whyButton, view.WhyEmoji, "daily.button_why")},
	}
}

// explainDice shows how the clues lead to the row. Before the puzzle has ended, it only shows the puzzle.
func (v visit) explainDice() (chat.Reply, error) {
	if !v.ended(dicePuzzle) {
		return v.play(dicePuzzle, noChange)
	}
	reply := v.embed(chat.Lines(v.heading(dicePuzzle), diceReasoning(v.Reader, v.Day.Dice())))
	reply.Picture = riddlePicture(v.riddle())
	reply.Buttons = [][]chat.Button{{v.button(openButton, view.BackEmoji, "daily.button_back", int(dicePuzzle))}}
	return reply, nil
}

// shape says what a rank is made of. No higher rank is ever set.
func shape(l locale.Language, rank dicepoker.Rank) string {
	return l.Say([...]locale.Message{
		dicepoker.Nothing:      "daily.dice_shape_nothing",
		dicepoker.OnePair:      "daily.dice_shape_one_pair",
		dicepoker.TwoPairs:     "daily.dice_shape_two_pairs",
		dicepoker.ThreeOfAKind: "daily.dice_shape_three_of_a_kind",
		dicepoker.FullHouse:    "daily.dice_shape_full_house",
	}[rank])
}

// diceReasoning words the steps, one a line.
func diceReasoning(l locale.Language, p daily.Dice) string {
	var lines []string
	for _, step := range p.Why() {
		lines = append(lines, view.SmallPrint(strconv.Itoa(len(lines)+1)+" · "+diceStep(l, step, p.Hidden.Rank())))
	}
	return chat.Lines(lines...)
}

func diceStep(l locale.Language, step daily.DiceStep, rank dicepoker.Rank) string {
	var faces, places []string
	for _, fact := range step.Facts {
		clue := " (" + picture.ClueName(fact.Clue) + ")"
		count := 1
		if step.Kind == daily.FacesPresent {
			count = fact.Count
		}
		faces = append(faces, view.Faces(slices.Repeat([]int{fact.Face}, count))+clue)
		places = append(places, ordinal(l, fact.Place)+clue)
	}
	with := locale.With{
		"Row": strings.ReplaceAll(view.Faces(step.Row[:]), "0", "?"), "Hand": view.Rank(l, rank),
		"Face": view.Faces([]int{step.Face}), "Faces": view.Faces(step.Faces), "Count": strconv.Itoa(len(step.Faces)),
	}
	switch step.Kind {
	case daily.FacesAbsent:
		return l.Say("daily.dice_absent", locale.With{"Facts": l.Or(faces...)})
	case daily.FacesPresent:
		return l.Say("daily.dice_present", locale.With{"Facts": l.And(faces...)})
	case daily.FacesCapped:
		return l.Say("daily.dice_capped", locale.With{"Facts": l.Or(faces...)})
	case daily.DiceShown:
		return l.Say("daily.dice_shown", with)
	case daily.EveryFaceLeft:
		return l.Say("daily.dice_every_face", with)
	case daily.NoOtherFace:
		return l.Say("daily.dice_no_other_face", with)
	case daily.OnlyHand:
		return l.Say("daily.dice_only_hand", with)
	case daily.OnlyPlaces:
		return l.Say("daily.dice_only_places", with, locale.With{"Facts": l.Or(places...)})
	case daily.NoMoreRoom:
		return l.Say("daily.dice_no_more_room", with, locale.With{"Facts": l.Or(places...)})
	case daily.OnlyFace:
		return l.Say("daily.dice_only_face", with, locale.With{"Facts": l.Or(faces...), "Place": ordinal(l, step.Place)})
	default:
		return l.Say("daily.dice_last_face", with)
	}
}

func ordinal(l locale.Language, place int) string {
	return l.Say([...]locale.Message{"daily.dice_first", "daily.dice_second", "daily.dice_third", "daily.dice_fourth", "daily.dice_fifth"}[place])
}
