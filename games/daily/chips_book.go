package daily

import (
	"math"
	"slices"
	"sync"

	"parlor/games/chips"
)

const (
	largestEnding          = 35
	fewestTakes, mostTakes = 4, 10 // at the first turn
	mostButtons            = 20    // at a later one
	// endingsAWeekday is the fewest that keep a position away for more than 26 weeks.
	endingsAWeekday = 27
	// differentAnswers in one game cost a fixed order of takes 0, 1 and 2 tries, if it may try them all each time.
	differentAnswers = 3
	// triesToCountUp are lost by trying 1, 2, 3 at every turn but the last, whose take anybody sees.
	triesToCountUp = 2
)

var chipsRules = [...]chips.Rule{chips.Even, chips.LastWins, chips.LastLoses, chips.Most}

// solutions cover every ending, since who wins one does not depend on the pile that its game began with.
var solutions = sync.OnceValue(func() map[chips.Rule]chips.Solution {
	all := map[chips.Rule]chips.Solution{}
	for _, rule := range chipsRules {
		all[rule] = must(new(chips.Solver).Solve(chips.Setup{Rule: rule, Players: 2, Pile: largestEnding}))
	}
	return all
})

func solved(state chips.State) chips.Solution { return solutions()[state.Setup.Rule] }

func winningTakes(state chips.State) (takes []int) {
	solution := solved(state)
	for take := 1; take <= state.Most(); take++ {
		if solution.Winner(must(state.Take(take))) == state.Mover() {
			takes = append(takes, take)
		}
	}
	return takes
}

// ending is all that decides a position.
type ending struct {
	rule       chips.Rule
	left, most int8
	edge       int8 // the parity of your holding under Even, and your lead under Most
}

func endingOf(state chips.State) ending {
	e := ending{rule: state.Setup.Rule, left: int8(state.Left), most: int8(state.Most())}
	switch e.rule {
	case chips.Even:
		e.edge = int8(state.Held[You] % 2)
	case chips.Most:
		e.edge = int8(state.Held[You] - state.Held[HAL])
	case chips.LastWins, chips.LastLoses:
	}
	return e
}

// dealt gives the ending holdings, which the padding varies, from a pile that is odd.
func (e ending) dealt(padding int) Chips {
	left, edge := int(e.left), int(e.edge)
	yours := 6 + 2*padding + max(0, edge)
	hals := yours + (left+1)%2
	if e.rule == chips.Most {
		hals = yours - edge
	}
	return Chips{chips.State{
		Setup: chips.Setup{Rule: e.rule, Players: 2, Pile: yours + hals + left},
		Left:  left, Held: [3]int{You: yours, HAL: hals}, Turn: 4, Last: (int(e.most) + 1) / 2,
	}}
}

// book holds the endings that are set, smallest pile first, and HAL's reply wherever one of them can lead.
type book struct {
	endings []ending
	replies map[ending]int8
}

var theBook = sync.OnceValue(writeBook)

func writeBook() book {
	s := study{book{replies: map[ending]int8{}}, map[ending]int{}}
	for left := int8(fewestTakes); left <= largestEnding; left++ {
		for _, rule := range chipsRules {
			for edge := -left; edge <= left; edge++ {
				for most := int8(fewestTakes); most <= min(mostTakes, left); most++ {
					e := ending{rule, left, most, edge}
					// Not every allowance and edge can come about.
					if p := e.dealt(0); endingOf(p.State) == e && p.Setup.Pile%2 == 1 && s.makesAPuzzle(p) {
						s.endings = append(s.endings, e)
					}
				}
			}
		}
	}
	return book{slices.Clip(s.endings)[:weekdays*endingsAWeekday], s.replies}
}

func (b book) play(p Chips, take int) Chips {
	state := must(p.Take(take))
	if !state.Over() {
		state = must(state.Take(int(b.replies[endingOf(state)])))
	}
	return Chips{state}
}

// study is a book that is being written.
type study struct {
	book
	// slips measures how testing a position is: the losing takes, in thousandths, that someone who tries takes at
	// random can expect to make from there to the win. It is known for the positions at which HAL is to reply.
	slips map[ending]int
}

func (s study) makesAPuzzle(p Chips) bool {
	// Slips after the first take mean a second choice, whichever way the game goes.
	if first := winningTakes(p.State); len(first) != 1 || s.slipsAfter(p.State, first[0]) == 0 {
		return false
	}
	answers, countingUp := map[int]bool{}, 0
	for !p.Over() {
		take := winningTakes(p.State)[0]
		answers[take] = true
		if p = s.play(p, take); !p.Over() {
			countingUp += take - 1
		}
	}
	return len(answers) >= differentAnswers && countingUp >= triesToCountUp
}

// slipsAfter a winning take also enters HAL's reply in the book: the one with the most, and of those the largest.
func (s study) slipsAfter(state chips.State, take int) int {
	state = must(state.Take(take))
	e := endingOf(state)
	most, known := s.slips[e]
	if known || state.Over() {
		return most
	}
	for reply := 1; reply <= state.Most(); reply++ {
		if next := must(state.Take(reply)); next.Most() <= mostButtons {
			if slips := s.slipsFrom(next); slips >= most {
				most, s.replies[e] = slips, int8(reply)
			}
		}
	}
	s.slips[e] = most
	return most
}

// slipsFrom a turn of yours go by the winning take that leaves the fewest.
func (s study) slipsFrom(state chips.State) int {
	if state.Over() {
		return 0
	}
	winning, later := winningTakes(state), math.MaxInt
	for _, take := range winning {
		later = min(later, s.slipsAfter(state, take))
	}
	return 1000*(state.Most()-len(winning))/(len(winning)+1) + later
}
