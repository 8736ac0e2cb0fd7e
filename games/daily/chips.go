package daily

import "parlor/games/chips"

// The seats.
const (
	You = iota
	HAL
)

// Chips is a position that You can win: it is your turn, or the game is over.
type Chips struct{ chips.State }

// Chips is the day's ending, in which exactly one take wins.
func (d Day) Chips() Chips {
	week, weekday := d.calendar()
	// Endings that differ only in the first limit are neighbours, and a stride of 4 keeps them six weeks apart.
	return share(theBook().endings, weekday, weekdays)[4*week%endingsAWeekday].dealt(week % 4)
}

// Why explains a legal take.
func (p Chips) Why(take int) chips.Reason { return solved(p.State).Why(p.State, take) }

// Answer is the largest winning take.
func (p Chips) Answer() int {
	take, _ := solved(p.State).Best(p.State)
	return take
}

// Play makes a winning take and, unless that ends the game, HAL's most testing reply.
func (p Chips) Play(take int) Chips { return theBook().play(p, take) }

// Refute explains HAL's winning reply to a take that Allows one.
func (p Chips) Refute(take int) chips.Reason {
	why := p.Why(take)
	return solved(p.State).Why(why.After, why.Reply)
}

// Traps are those still in the pile, for a player with that holding.
func (p Chips) Traps(held int) []int { return solved(p.State).Traps(p.Setup.Rule, held, p.Left) }

// must is for piles and takes that are legal by construction.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
