package chips

import (
	"slices"
	"testing"
)

func TestNeededIsTheSmallestTakeThatWouldWin(t *testing.T) {
	for _, rule := range []Rule{Even, LastWins, LastLoses} {
		everyPosition(t, Setup{rule, 2, 31}, func(state State, solution Solution) {
			if state.Left < 2 {
				return
			}
			want := 1
			for !solution.wins(state, want) {
				want++
			}
			if got := solution.Needed(state); got != want {
				t.Fatalf("%+v: got %d, want %d", state, got, want)
			}
		})
	}
}

func TestAssuredIsWhatBestPlayGets(t *testing.T) {
	everyPosition(t, Setup{Most, 2, 31}, func(state State, solution Solution) {
		mover := state.Mover()
		want := state.Held[mover]
		for take := 1; take <= state.Most(); take++ {
			want = max(want, solution.Assured(state.after(take), mover))
		}
		if got, other := solution.Assured(state, mover), solution.Assured(state, 1-mover); got != want || got+other != 31 {
			t.Fatalf("%+v: got %d and %d, want %d", state, got, other, want)
		}
	})
}

func TestEveryReasonIsTrue(t *testing.T) {
	for _, rule := range []Rule{Even, LastWins, LastLoses, Most} {
		everyPosition(t, Setup{rule, 2, 21}, func(state State, solution Solution) {
			for take := 1; take <= state.Most(); take++ {
				r := solution.Why(state, take)
				var holds bool
				switch r.Effect {
				case Empties:
					holds = take == state.Left
				case LeavesOne:
					holds = take == state.Left-1
				case Assures:
					holds = r.Wins && rule == Most && r.Assured > 10
				case Denies:
					holds = r.Wins && r.Needed > r.After.Most() && r.Needed <= r.After.Left && solution.wins(r.After, r.Needed)
				case Allows:
					holds = !r.Wins && r.Reply >= 1 && r.Reply <= r.After.Most() && solution.wins(r.After, r.Reply)
				}
				if !holds || r.After != state.after(take) || r.Wins != (solution.Winner(r.After) == state.Mover()) {
					t.Fatalf("taking %d in %+v: %+v", take, state, r)
				}
			}
		})
	}
}

func TestTraps(t *testing.T) {
	for _, c := range []struct {
		rule Rule
		held int
		want []int
	}{
		{LastWins, 7, []int{3, 5, 8, 13, 21, 34}},
		{LastLoses, 7, []int{1, 4, 6, 9, 14, 22}},
		{Even, 6, []int{1, 5, 6, 9, 13, 18, 25, 29}},
		{Even, 7, []int{3, 4, 7, 11, 19, 24, 27, 31}},
		{Most, 7, nil},
	} {
		solution, err := new(Solver).Solve(Setup{c.rule, 2, 35})
		if got := solution.Traps(c.rule, c.held, 35); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s, holding %d: got %v and %v, want %v", c.rule, c.held, got, err, c.want)
		}
	}
}
