package chips

// Proof is a way to see, by counting alone, that a take wins. No losing take has one.
type Proof int

// The proofs.
const (
	NoProof      Proof = iota // the take loses, or only the solver can tell that it wins
	TookTheRest               // the pile is empty, and the taker has won
	LeftTheLast               // the opponent must take the last chip, and loses
	TookMajority              // under Most, the taker holds more than half of all the chips
	Cornered                  // after any reply, the taker has a take with one of the proofs above
)

// Proof says how to see that the last take of a two-player game wins.
func (s State) Proof() Proof {
	proof := s.directProof()
	if proof != NoProof || s.Over() {
		return proof
	}
	for reply := 1; reply <= s.Most(); reply++ {
		if !s.after(reply).canFinish() {
			return NoProof
		}
	}
	return Cornered
}

// directProof is Proof without looking at the opponent's choices.
func (s State) directProof() Proof {
	taker := 1 - s.Mover()
	switch {
	case s.Setup.Rule == Most:
		if 2*s.Held[taker] > s.Setup.Pile {
			return TookMajority
		}
	case s.Left == 0 && s.Setup.Rule.winner(s) == taker:
		return TookTheRest
	case s.Left == 1 && s.Setup.Rule.winner(s.after(1)) == taker:
		return LeftTheLast
	}
	return NoProof
}

// canFinish reports whether the mover has a take with a direct proof. Only the two largest takes need to be tried.
func (s State) canFinish() bool {
	for take := max(1, s.Most()-1); take <= s.Most(); take++ {
		if s.after(take).directProof() != NoProof {
			return true
		}
	}
	return false
}
