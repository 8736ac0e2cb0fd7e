package scramble

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	words "parlor/games/scramble"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	usualRounds, mostRounds   = 5, 10
	shortestWord, longestWord = 5, 8
)

// race is one channel's game of Scramble.
type race struct {
	play.Header
	Words       locale.Language `json:"words"`             // the puzzles' language; the messages' is the Header's
	Length      int             `json:"length"`            // in rounds, unless it ends early
	Starter     string          `json:"starter,omitempty"` // kept only while the race runs
	Rounds      []round         `json:"rounds"`            // those dealt so far
	Hinted      bool            `json:"hinted,omitempty"`  // in the latest round
	Ended       time.Time       `json:"ended,omitzero"`
	Shown       shown           `json:"shown"`
	Alone       bool            `json:"alone,omitempty"`     // only the starter has guessed, so nothing is in the records yet
	Party       bool            `json:"party,omitempty"`     // a round stays open, and all who solve it score
	PartyScores []score         `json:"guests,omitempty"`    // in the order in which the players first scored
	CanEmbed    bool            `json:"can_embed,omitempty"` // The bot may send embeds in the channel, as far as it knows.
}

// round is a word, and who found it.
type round struct {
	Word    string      `json:"word"`
	Letters string      `json:"letters"`          // in the order shown
	Answer  string      `json:"answer,omitempty"` // the right word that took it
	Taker   chat.Person `json:"taker,omitzero"`   // nobody, once they are forgotten
	Solved  int         `json:"solved,omitempty"` // by how many at a party, of whom the Taker was first
	// Shortened is how long a party's round lasts once it waits for nobody. It is a length, so that downtime moves the end.
	Shortened time.Duration `json:"shortened,omitempty"`
}

func (r round) taken() bool { return r.Answer != "" }

// solution is the word to name: the one that was found, or else the one that was set.
func (r round) solution() string { return cmp.Or(r.Answer, r.Word) }

func (r *race) lexicon() *words.Lexicon { return words.In(string(r.Words)) }

func (r *race) over() bool { return !r.Ended.IsZero() }

func (r *race) latest() *round { return &r.Rounds[len(r.Rounds)-1] }

// closed counts the rounds that take no more guesses.
func (r *race) closed() int {
	if r.over() {
		return len(r.Rounds)
	}
	return len(r.Rounds) - 1
}

// deserted reports whether nobody took either of the last two rounds.
func (r *race) deserted() bool {
	n := len(r.Rounds)
	return n >= 2 && !r.Rounds[n-1].taken() && !r.Rounds[n-2].taken()
}

// closeRound goes on to the next round, or ends the race.
func (r *race) closeRound(now time.Time, random *rand.Rand) {
	if len(r.Rounds) == r.Length || r.deserted() {
		r.end(now)
		return
	}
	r.deal(now, random)
}

// afterlife is how long a finished race is kept, for late answers and for a channel that has yet to see its end.
const afterlife = 24 * time.Hour

func (r *race) end(now time.Time) {
	r.Ended = now.UTC()
	r.Expires = now.Add(afterlife)
	r.Starter = ""
}

// deal begins a round. No two rounds have the same letters, so a late or repeated answer never takes another.
func (r *race) deal(now time.Time, random *rand.Rand) {
	puzzles := r.lexicon().Puzzles(wordLength(len(r.Rounds), r.Length))
	word := chat.Pick(random, puzzles)
	for r.solvedBy(word, len(r.Rounds)) > 0 {
		word = chat.Pick(random, puzzles)
	}
	r.Rounds = append(r.Rounds, round{Word: word, Letters: r.lexicon().Shuffle(word, random)})
	r.TurnBegan = now
	r.Hinted = false
}

// wordLength rises evenly from the first round, which is 0 here, to the last.
func wordLength(round, rounds int) int {
	steps := max(rounds-1, 1)
	return shortestWord + (round*(longestWord-shortestWord)+steps/2)/steps
}

// solvedBy looks among the first few rounds for one that the word solves. It returns its number, from 1, or else 0.
func (r *race) solvedBy(word string, rounds int) int {
	return 1 + slices.IndexFunc(r.Rounds[:rounds], func(past round) bool {
		return r.lexicon().Judge(past.Word, word).Verdict == words.Right
	})
}

// score is what one person has earned: a point for each round taken, or a party's points.
type score struct {
	Player chat.Person `json:"player"`
	Points int         `json:"points"`
	Round  int         `json:"round"` // the last that they solved, from 1
}

func placeOf(scores []score, person string) int {
	return slices.IndexFunc(scores, func(s score) bool { return s.Player.ID == person })
}

// earn adds a round's points to a person's score.
func earn(scores []score, player chat.Person, points, round int) []score {
	i := placeOf(scores, player.ID)
	if i < 0 {
		return append(scores, score{player, points, round})
	}
	scores[i] = score{player, scores[i].Points + points, round}
	return scores
}

// scores are best first; equals are in the order in which they first scored.
func (r *race) scores() []score {
	scores := r.unsortedScores()
	slices.SortStableFunc(scores, func(a, b score) int { return b.Points - a.Points })
	return scores
}

func (r *race) unsortedScores() []score {
	scores := slices.Clone(r.PartyScores)
	for i, past := range r.Rounds {
		if !r.Party && past.Taker.ID != "" {
			scores = earn(scores, past.Taker, 1, i+1)
		}
	}
	return scores
}

// Kind implements play.Document.
func (*race) Kind() play.Kind { return "scramble" }

// Metadata implements play.Document.
func (r *race) Metadata() play.Metadata {
	metadata := play.Metadata{OnePerChannel: true, Starter: r.Starter, Ended: r.Ended, Step: len(r.Rounds)}
	for _, s := range r.unsortedScores() {
		metadata.Players = append(metadata.Players, s.Player.ID)
	}
	if !r.over() {
		metadata.Due = r.due()
	}
	return metadata
}

// Validate implements play.Document.
func (r *race) Validate() error {
	switch {
	case len(r.Rounds) == 0 || len(r.Rounds) > r.Length || r.Length > mostRounds:
		return errors.New("the rounds do not fit the race")
	case slices.ContainsFunc(r.Rounds, func(dealt round) bool { return dealt.Word == "" || dealt.Letters == "" }):
		return errors.New("a round lacks its word")
	case !r.over() && !r.Party && r.latest().taken():
		return errors.New("the open round is taken")
	case r.Shown.Recap < 0 || r.Shown.Recap > r.Shown.Revealed || r.Shown.Revealed > r.closed():
		return errors.New("what was shown does not fit the rounds")
	}
	return nil
}
