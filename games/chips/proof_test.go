package chips

import "testing"

// everyPosition visits each position that a game can reach, once.
func everyPosition(t *testing.T, setup Setup, visit func(State, Solution)) {
	solution, err := new(Solver).Solve(setup)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[State]bool{}
	var walk func(State)
	walk = func(state State) {
		if seen[state] {
			return
		}
		seen[state] = true
		visit(state, solution)
		for take := 1; take <= state.Most(); take++ {
			walk(state.after(take))
		}
	}
	opening, _ := New(setup)
	walk(opening)
}

func TestUndoGoesBackOneTake(t *testing.T) {
	everyPosition(t, Setup{Even, 2, 15}, func(state State, _ Solution) {
		for take := 1; take <= state.Most(); take++ {
			if got := state.after(take).Undo(state.Last); got != state {
				t.Fatalf("got %+v, want %+v", got, state)
			}
		}
	})
}

// claims reports whether what a proof tells a player is true of the take that led to a position.
func claims(proof Proof, s State) bool {
	held := s.Held[1-s.Mover()]
	rule := s.Setup.Rule
	even := rule == Even && held%2 == 0
	switch proof {
	case TookTheRest:
		return s.Left == 0 && (even || rule == LastWins)
	case LeftTheLast:
		return s.Left == 1 && (even || rule == LastLoses)
	case TookMajority:
		return rule == Most && held > s.Setup.Pile/2
	case Cornered:
		for reply := 1; reply <= s.Most(); reply++ {
			next := s.after(reply)
			finishes := false
			for take := 1; take <= next.Most(); take++ {
				end := next.after(take)
				finishes = finishes || claims(TookTheRest, end) || claims(LeftTheLast, end) || claims(TookMajority, end)
			}
			if !finishes {
				return false
			}
		}
		return s.Most() < s.Left
	}
	return false
}

func TestAProofIsTrueOfItsTakeAndOfNoLosingTake(t *testing.T) {
	given := map[Proof]int{}
	for _, rule := range []Rule{Even, LastWins, LastLoses, Most} {
		for _, pile := range []int{3, 5, 11, 15, 23, 41} {
			everyPosition(t, Setup{rule, 2, pile}, func(state State, solution Solution) {
				for take := 1; take <= state.Most(); take++ {
					after := state.after(take)
					proof := after.Proof()
					given[proof]++
					if proof != NoProof && !claims(proof, after) {
						t.Fatalf("proof %d is false of taking %d in %+v", proof, take, state)
					}
					for other := TookTheRest; other <= Cornered; other++ {
						if claims(other, after) && (proof == NoProof || !solution.wins(state, take)) {
							t.Fatalf("proof %d is true of taking %d in %+v, which loses or is given no proof", other, take, state)
						}
					}
				}
			})
		}
	}
	if len(given) != int(Cornered)+1 {
		t.Errorf("some proof was never given: %v", given)
	}
}
