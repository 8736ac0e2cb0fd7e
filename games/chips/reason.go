package chips

// Effect is what a take does that decides the game.
type Effect int

// The effects.
const (
	Empties   Effect = iota // it takes all that is left
	LeavesOne               // the opponent must take the last chip
	Assures                 // it wins under Most: the mover can reach Assured, which is more than half
	Denies                  // it wins: the opponent would need to take Needed, and may not
	Allows                  // it loses: the opponent wins by taking Reply
)

// Reason is why a take wins or loses against perfect play.
type Reason struct {
	Wins   bool
	Effect Effect
	After  State // the position that the take leaves

	Assured int // under Most, what the mover ends with if both play for every chip
	Needed  int // for Denies
	Reply   int // for Allows
}

// Why explains a legal take.
func (s Solution) Why(state State, take int) Reason {
	r := Reason{Wins: s.wins(state, take), After: state.after(take)}
	if state.Setup.Rule == Most {
		r.Assured = s.Assured(r.After, state.Mover())
	}
	switch {
	case r.After.Over():
		r.Effect = Empties
	case r.After.Left == 1:
		r.Effect = LeavesOne
	case !r.Wins:
		r.Effect = Allows
		r.Reply, _ = s.Best(r.After)
	case state.Setup.Rule == Most:
		r.Effect = Assures
	default:
		r.Effect = Denies
		r.Needed = s.Needed(r.After)
	}
	return r
}

// Traps are the piles below a given one that are worth learning, because only a large take escapes them.
// Under Even they depend on the holding of whoever faces them, and under Most there are none.
func (s Solution) Traps(rule Rule, held, below int) (piles []int) {
	for pile := 1; pile < below && rule != Most; pile++ {
		needed := s.Needed(State{Setup: Setup{Rule: rule, Players: 2}, Left: pile, Held: [3]int{held}})
		// Under the rules of the last chip the lesser traps follow from those that only a finishing take escapes.
		// Under Even they do not, so those count too that hold after a take of 2.
		finishing := needed >= pile-1
		if needed > 2 && finishing || needed > 4 && rule == Even {
			piles = append(piles, pile)
		}
	}
	return piles
}
