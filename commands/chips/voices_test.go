package chips_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	rules "parlor/games/chips"
	"parlor/internal/locale"
	"parlor/internal/playtest"
)

func seededParlor(t *testing.T) parlor {
	p := newParlor(t)
	p.Options.Random = rand.NewPCG(1, 0)
	p.Restart()
	return p
}

// scolding is the referee's line, without its face. In an ending it follows the winner.
func scolding(reply playtest.Seen) string {
	line, rest, _ := strings.Cut(reply.Text, "\n")
	if strings.HasPrefix(line, "### 🏆") {
		line, _, _ = strings.Cut(rest, "\n")
	}
	_, line, _ = strings.Cut(line, " ")
	return line
}

func pool(name string) []string {
	return locale.English.Lines(locale.Message("chips."+name), locale.With{"Name": "ANN"})
}

func TestRefereeFitsTheOffenceAndFollowsNoScript(t *testing.T) {
	for offence, count := range map[string]int{"zero": 0, "negative": -2, "all": 23, "one_over": 12, "absurd": 1 << 40} {
		p := seededParlor(t)
		var heard [5][]string
		scripts := map[string]bool{}
		for range 40 {
			p.start(23, nil)
			script := ""
			for stage := range heard {
				line := scolding(p.take("ann", count))
				heard[stage], script = append(heard[stage], line), script+line
			}
			scripts[script] = true
		}
		if len(scripts) < 40 {
			t.Errorf("%s: 40 games had %d scripts", offence, len(scripts))
		}
		for stage, lines := range heard {
			lines = slices.Compact(slices.Sorted(slices.Values(lines)))
			if len(lines) < 10 {
				t.Errorf("%s: strike %d has only %q", offence, stage+1, lines)
			}
			topics := []string{""}
			if stage < 4 {
				topics = append(topics, offence+"_")
			}
			if stage > 0 && stage < 4 {
				topics = append(topics, "again_")
			}
			for _, topic := range topics {
				own, before := pool(fmt.Sprint("referee_", topic, stage+1)), len(lines)
				if lines = slices.DeleteFunc(lines, func(line string) bool { return slices.Contains(own, line) }); len(lines) == before {
					t.Errorf("%s: strike %d never drew on %q", offence, stage+1, own)
				}
			}
			if len(lines) > 0 {
				t.Errorf("%s: these do not fit strike %d: %q", offence, stage+1, lines)
			}
		}
	}
}

func TestRefereeDoesNotRepeatALineSoon(t *testing.T) {
	p := seededParlor(t)
	p.start(99, nil)
	var heard []string
	for turn := range 50 {
		who := []string{"ann", "bob"}[turn%2]
		line := scolding(p.take(who, 0))
		if slices.Contains(heard[max(0, turn-10):], line) {
			t.Fatalf("scolding %d repeats %q", turn+1, line)
		}
		heard = append(heard, line)
		p.take(who, 1)
		p.Restart()
	}
}

var halSays = regexp.MustCompile(`🔴 \*(.*)\*`)

func TestHALsRemarksAreTrueAndFresh(t *testing.T) {
	p, random := seededParlor(t), rand.New(rand.NewPCG(2, 0))
	answer := regexp.MustCompile(`HAL took (\d+)`)
	moves, remarks, used := 0, 0, map[string]bool{}
	for game := range 90 {
		level := []rules.Level{rules.Easy, rules.Normal, rules.Perfect}[game%3]
		state, _ := rules.New(rules.Setup{Rule: rules.Even, Players: 2, Pile: 99})
		solution, _ := new(rules.Solver).Solve(state.Setup)
		p.start(99, options{"player2": playtest.HAL(), "level": string(level)})
		heard := map[string]bool{}
		for !state.Over() {
			before, take := state, 1+random.IntN(state.Most())
			if best, wins := solution.Best(state); wins && random.IntN(4) > 0 {
				take = best
			}
			board := p.take("ann", take)
			if state, _ = state.Take(take); !state.Over() {
				state, _ = state.Take(numbers(answer, board.Text)[0])
			}
			ahead, over := solution.Winner(state) == 1, state.Over()
			said := halSays.FindStringSubmatch(board.Text)
			due := before.Turn == 0 || over
			switch {
			case said == nil && due:
				t.Fatalf("HAL is silent in:\n%s", board.Text)
			case said == nil:
				moves++
				continue
			case !due:
				moves, remarks = moves+1, remarks+1
			}
			fits := false
			for topic, holds := range map[string]bool{
				"greeting": before.Turn == 0, "won": over && ahead, "lost": over && !ahead,
				"blunder": level != rules.Easy && ahead && solution.Winner(before) == 0,
				"ahead":   level.Exact(state) && ahead, "behind": level.Exact(state) && !ahead,
				"big_take": state.Last >= 10, "small_take": state.Last == 1, "few_left": state.Left <= 6, "forced": state.Left == 1,
				"easy": level == rules.Easy, "musing": level != rules.Easy,
			} {
				if holds && slices.Contains(pool("hal_"+topic), said[1]) {
					fits, used[topic] = true, true
				}
			}
			if !fits || heard[said[1]] {
				t.Fatalf("untrue or repeated at %s:\n%s", level, board.Text)
			}
			heard[said[1]] = true
		}
	}
	if len(used) < 12 || 5*remarks < moves || 5*remarks > 2*moves {
		t.Errorf("%d remarks on %d moves, about %v", remarks, moves, used)
	}
}

func TestHALsRemarkIsOnOneBoardOnly(t *testing.T) {
	p := newParlor(t)
	p.start(99, options{"player2": playtest.HAL()})
	p.take("ann", 1).Says("🔴")
	p.Slash("ann", "chips status", nil).Lacks("🔴")
	for range 4 {
		p.take("ann", 0).Lacks("🔴")
	}
}

func TestNoLineHoldsAFixedPhraseOrOutgrowsAPhone(t *testing.T) {
	fixed := regexp.MustCompile(`(?i)\bwins\b|take \d|chips? left|to move|unrated|\b(he|she|sir|madam)\b|[*_]`)
	names := strings.Fields("referee_5 hal_greeting hal_blunder hal_ahead hal_behind hal_big_take hal_small_take hal_few_left hal_forced hal_musing hal_easy hal_won hal_lost hal_resigned hal_timed_out hal_struck_out")
	for _, topic := range []string{"", "zero_", "negative_", "all_", "again_", "one_over_", "absurd_"} {
		for strike := 1; strike < 5; strike++ {
			names = append(names, fmt.Sprint("referee_", topic, strike))
		}
	}
	for _, name := range names {
		for _, line := range pool(name) {
			if fixed.MatchString(line) || len(line) > 90 {
				t.Errorf("%s: %s", name, line)
			}
		}
	}
}

func TestHALHasTheLastWordHoweverThePlayerLeaves(t *testing.T) {
	for topic, leave := range map[string]func(parlor) playtest.Seen{
		"hal_resigned":  func(p parlor) playtest.Seen { return p.Slash("ann", "chips resign", nil) },
		"hal_timed_out": func(p parlor) playtest.Seen { return p.only(p.PassTurn(10 * time.Minute)) },
		"hal_struck_out": func(p parlor) (last playtest.Seen) {
			for range 5 {
				last = p.take("ann", 0)
			}
			return last
		},
	} {
		p := newParlor(t)
		p.start(99, options{"player2": playtest.HAL()})
		p.take("ann", 1)
		end := leave(p).Says("HAL wins")
		if said := halSays.FindStringSubmatch(end.Text); said == nil || !slices.Contains(pool(topic), said[1]) {
			t.Errorf("want a line of %s in:\n%s", topic, end.Text)
		}
		p.start(99, nil)
		leave(p).Lacks("🔴")
	}
}
