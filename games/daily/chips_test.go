package daily

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"parlor/games/chips"
)

// position is a game as its mover sees it, less what its rule does not care about.
// It is solved from the rules alone, so that the solver is not its own witness.
type position struct {
	rule                     chips.Rule
	mine, theirs, left, most int
}

func newPosition(rule chips.Rule, mine, theirs, left, most int) position {
	switch rule {
	case chips.Even:
		mine, theirs = mine%2, theirs%2
	case chips.Most:
		mine, theirs = mine-theirs, 0
	case chips.LastWins, chips.LastLoses:
		mine, theirs = 0, 0
	}
	return position{rule, mine, theirs, left, min(most, left)}
}

func positionOf(p Chips) position {
	return newPosition(p.Setup.Rule, p.Held[You], p.Held[HAL], p.Left, p.Most())
}

type search map[position][]int

func (s search) winning(p position) []int {
	takes, known := s[p]
	for take := 1; !known && take <= p.most; take++ {
		held := p.mine + take
		wins := p.rule == chips.LastWins || p.rule == chips.Even && held%2 == 0 || p.rule == chips.Most && held > p.theirs
		if take < p.left {
			wins = s.winning(newPosition(p.rule, p.theirs, held, p.left-take, 2*take)) == nil
		}
		if wins {
			takes = append(takes, take)
		}
	}
	s[p] = takes
	return takes
}

// turn is a choice of the player's. Each winning take leads to the next turn, or to nil at the win.
type turn struct {
	Chips
	next map[int]*turn
}

// turns follows every way to win, and checks each step.
func (s search) turns(t *testing.T, p Chips) *turn {
	if winner, over := p.Winner(); over {
		if winner != You {
			t.Fatalf("winning takes led to %+v", p)
		}
		return nil
	}
	winning, node := s.winning(positionOf(p)), &turn{p, map[int]*turn{}}
	if p.Mover() != You || p.Most() > 20 || winning == nil || p.Answer() != slices.Max(winning) {
		t.Fatalf("in %+v, %v win and the answer is %d", p, winning, p.Answer())
	}
	for take := 1; take <= p.Most(); take++ {
		switch why := p.Why(take); {
		case why.Wins != slices.Contains(winning, take):
			t.Fatalf("in %+v, %v win, but %d gets %+v", p, winning, take, why)
		case why.Wins:
			node.next[take] = s.turns(t, p.Play(take))
		case why.Effect == chips.Allows && s.winning(positionOf(Chips{p.Refute(take).After})) != nil:
			t.Fatalf("in %+v, %d is not refuted by %+v", p, take, p.Refute(take))
		}
	}
	return node
}

// tenYearsOfChips has each day's first turn, from day 1.
func tenYearsOfChips(t *testing.T) (days []*turn) {
	s, met := search{}, map[Chips]*turn{}
	for day := Day(1); day <= tenYears; day++ {
		p := day.Chips()
		if met[p] == nil {
			met[p] = s.turns(t, p)
		}
		days = append(days, met[p])
	}
	return days
}

// choices is the fewest turns on any way to the win at which a take could lose.
func (n *turn) choices() int {
	if n == nil {
		return 0
	}
	later := math.MaxInt
	for _, next := range n.next {
		later = min(later, next.choices())
	}
	return min(1, n.Most()-len(n.next)) + later
}

func TestTenYearsOfChips(t *testing.T) {
	days, rules := tenYearsOfChips(t), map[chips.Rule]int{}
	var largest, choices, count [weekdays]int
	for i, n := range days {
		_, err := chips.New(n.Setup)
		whole := n.Held[You]+n.Held[HAL]+n.Left == n.Setup.Pile && n.Held[HAL] > n.Last
		if err != nil || !whole || n.Left > 35 || n.Most() < 4 || n.Most() > 10 || len(n.next) != 1 || n.choices() < 2 {
			t.Fatalf("day %d sets %+v, with %d choices: %v", i+1, n, n.choices(), err)
		}
		_, weekday := Day(i + 1).calendar()
		rules[n.Setup.Rule]++
		count[weekday]++
		choices[weekday] += n.choices()
		largest[weekday] = max(largest[weekday], n.Left)
	}
	monday, sunday := float64(choices[0])/float64(count[0]), float64(choices[6])/float64(count[6])
	t.Logf("days by rule %v; largest piles from Monday %v; %.1f choices on Monday and %.1f on Sunday", rules, largest, monday, sunday)
	if len(rules) != 4 || largest[0] > 18 || monday >= sunday {
		t.Error("want all four rules, and a Monday that is small and short")
	}
	neverWithin(t, 26*weekdays, func(day Day) position { return positionOf(days[day-1].Chips) })
	neverWithin(t, 5*weekdays, func(day Day) position { // nor does a weekday soon repeat all but the limit
		p := positionOf(days[day-1].Chips)
		_, p.most = day.calendar()
		return p
	})
	harderEachDay(t, func(day Day) float64 { return float64(day.Chips().Left) })
}

// habit is the takes that someone tries at a turn, in order, without thought for who wins.
type habit func(*turn) []int

// triesLost is the least that a habit can cost. Of several winning takes it gets the best, and one that it
// does not name is tried after those that it does.
func (n *turn) triesLost(h habit) int {
	if n == nil {
		return 0
	}
	order, fewest := h(n), math.MaxInt
	for winning, next := range n.next {
		lost := next.triesLost(h)
		for _, take := range order {
			if take == winning {
				break
			}
			if _, wins := n.next[take]; !wins && take <= n.Most() {
				lost++
			}
		}
		fewest = min(fewest, lost)
	}
	return fewest
}

func TestNoFixedWaySolvesATenthOfChips(t *testing.T) {
	// Over ten years the same endings come round, so each is played once and counts for all of its days.
	days, endings := map[position]int{}, []*turn{}
	for _, n := range tenYearsOfChips(t) {
		if days[positionOf(n.Chips)]++; days[positionOf(n.Chips)] == 1 {
			endings = append(endings, n)
		}
	}
	solvedBy := func(h habit, tries int, among []*turn) (solved []*turn, share float64) {
		for _, n := range among {
			if n.triesLost(h) < tries {
				solved, share = append(solved, n), share+float64(days[positionOf(n.Chips)])/float64(tenYears)
			}
		}
		return solved, share
	}
	report := func(name string, share float64) {
		if t.Logf("%s solves %.1f%%", name, 100*share); share > 0.1 {
			t.Errorf("%s solves more than a tenth", name)
		}
	}

	up := func(n *turn) (takes []int) {
		for take := range n.Most() {
			takes = append(takes, take+1)
		}
		return takes
	}
	down := func(n *turn) []int {
		takes := up(n)
		slices.Reverse(takes)
		return takes
	}
	upUnlessItCanEnd := func(n *turn) []int {
		if answer := n.Answer(); answer >= n.Left-1 {
			return []int{answer}
		}
		return up(n)
	}
	for name, way := range map[string]struct {
		habit
		tries int
	}{
		"always 1": {up, 1}, "always the most": {down, 1}, "counting up": {up, 3}, "counting down": {down, 3},
		"counting up, but ending the game when that wins": {upUnlessItCanEnd, 3},
	} {
		_, share := solvedBy(way.habit, way.tries, endings)
		report(name, share)
	}

	// Every order of 1 to 10 is searched, by its beginnings: what a beginning cannot solve, no order from it can.
	// Larger takes are made for it, free, whenever they win, so the result is a ceiling for orders of all takes.
	var best float64
	var extend func(order []int, alive []*turn)
	extend = func(order []int, alive []*turn) {
		alive, share := solvedBy(func(n *turn) []int {
			if n.Answer() > 10 {
				return nil
			}
			return order
		}, 3, alive)
		if len(order) == 10 {
			best = max(best, share)
		}
		for take := 1; take <= 10 && share > best; take++ {
			if !slices.Contains(order, take) {
				extend(append(order, take), alive)
			}
		}
	}
	extend(nil, endings)
	report("the best fixed order", best)
}

// finishes reports whether a take that ends the game, or leaves one chip, wins it.
func finishes(p position, take int) bool {
	return take >= p.left-1 && slices.Contains(search{}.winning(p), take)
}

// springs reports whether a take leaves a trap that holds, as the puzzle's text explains them.
func springs(start Chips, p position, take int) bool {
	pile, limit, traps := p.left-take, 2*take, start.Traps(p.theirs)
	if p.rule == chips.Even {
		escape := cmp.Or(map[int]int{24: 6, 25: 7, 27: 8}[pile], pile-(pile+p.theirs)%2)
		return slices.Contains(traps, pile) && limit < escape
	}
	below, exact := slices.BinarySearch(traps, pile)
	if exact {
		return limit < pile-1 || limit < pile && p.rule == chips.LastWins
	}
	// 11 above a trap is 3 above the trap that is 8 above it.
	return below > 0 && limit < map[int]int{3: 3, 5: 5, 8: 8, 11: 3}[pile-traps[below-1]]
}

// taught are the takes that the puzzle's text leads to. It is the catalogue's chips_idea, step by step.
func taught(start Chips, p position) (takes []int) {
	where := func(p position, good func(take int) bool) (takes []int) {
		for take := 1; take <= p.most; take++ {
			if good(take) {
				takes = append(takes, take)
			}
		}
		return takes
	}
	if p.rule == chips.Most {
		lacks := (p.left+p.mine)/2 + 1
		takes = where(p, func(take int) bool { return min(2*take, p.left-take) < lacks })
		return takes[max(0, len(takes)-1):]
	}
	direct := func(p position) []int {
		return where(p, func(take int) bool { return finishes(p, take) || springs(start, p, take) })
	}
	if takes = direct(p); takes != nil || p.rule != chips.Even {
		return takes
	}
	return where(p, func(take int) bool {
		return take < p.left && direct(newPosition(p.rule, p.theirs, p.mine+take, p.left-take, 2*take)) == nil
	})
}

func TestTheIdeasThatChipsTeachesSolveIt(t *testing.T) {
	var follow func(start Chips, n *turn)
	follow = func(start Chips, n *turn) {
		takes := taught(start, positionOf(n.Chips))
		if len(takes) == 0 || slices.ContainsFunc(takes, func(take int) bool { return !n.Why(take).Wins }) {
			t.Errorf("in %+v the idea leads to %v, and the answer is %d", positionOf(n.Chips), takes, n.Answer())
		}
		for _, next := range n.next {
			if next != nil {
				follow(start, next)
			}
		}
	}
	for _, n := range tenYearsOfChips(t)[:weekdays*endingsAWeekday] {
		follow(n.Chips, n)
	}
}

func BenchmarkWritingTheBook(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(len(writeBook().replies)), "replies")
	}
}
