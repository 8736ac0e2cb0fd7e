package commands_test

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"parlor/games/daily"
	"parlor/internal/playtest"
)

const day = 24 * time.Hour

// retention is a row of the table in docs/privacy.md.
type retention struct {
	promise string        // as the page has it
	lasts   time.Duration // after play returns; none means until /forget
	stored  string        // a pattern for its rows, as dump gives them
	play    func(parlor)
}

func retentions() map[string]retention {
	zed := playtest.Person(forgotten)
	pester := func(p parlor) {
		p.start(23, options{"player2": zed})
		p.Slash("ann", "chips stop", nil)
	}
	return map[string]retention{
		"Games of Chips": {"30 days after the end", 30 * day, `^matches chips .*zebedee`, func(p parlor) { p.beat(forgotten, "ann") }},
		"An offer of `Play in a thread`": {"15 minutes", 15 * time.Minute, `^matches chips-proposal .*zebedee`, func(p parlor) {
			p.MayThread = true
			p.start(23, nil)
			p.start(23, options{"player2": zed})
		}},
		"Records":           {"Until `/forget`", 0, `^records zebedee`, func(p parlor) { p.beat(forgotten, "ann") }},
		"Draw poker tables": {"An hour after the last click", time.Hour, `^matches table .*zebedee`, func(p parlor) { p.draw(forgotten, 3) }},
		"Dice duels": {"30 days after the end", 30 * day, `^matches duel .*zebedee`, func(p parlor) {
			p.Press(forgotten, p.Slash("ann", "dice", options{"opponent": zed}), "Accept")
		}},
		"Scramble races": {"A day after the end", day, `^matches scramble .*zebedee`, func(p parlor) {
			p.CanPost = false // so that it ends unseen
			p.Slash("ann", "scramble", options{"rounds": 2})
			word := regexp.MustCompile(`"word":"(\w+)"`).FindStringSubmatch(p.rows(`^matches scramble`))[1]
			p.Slash(forgotten, "guess", options{"word": word})
			p.Pass(time.Minute)
		}},
		"The daily": {"Until `/forget`", 0, `^matches daily zebedee`, func(p parlor) { p.Press(forgotten, p.Slash(forgotten, "daily", nil), "Word") }},
		"Daily points": {"Up to two months", 59*day + 12*time.Hour, `^records zebedee \S+ lasting:daily-2030`, func(p parlor) {
			word := p.Press(forgotten, p.Slash(forgotten, "daily", nil), "Word")
			p.Answer(forgotten, p.Press(forgotten, word, "Guess"), daily.On(p.Now).Word("en").Answer)
		}},
		"`Remind me`": {"7 days after the last play", 7 * day, `^records zebedee \S+ lasting:daily-reminders`, func(p parlor) {
			p.pressID(forgotten, "daily:remind:")
		}},
		"The champion's role": {"Until the next champion, or `/forget`", 0, `^matches daily-role .*zebedee`, func(p parlor) {
			crown := p.Request("ann", "settings daily", options{"crown": true})
			crown.Manager = true
			p.Send(crown)
			p.sql(fmt.Sprintf(`INSERT INTO records (player, community, season, contest, name, wins, losses, ties, rating)
				VALUES ('zebedee', '1', 2147483647, 'lasting:daily-%d', 'Zed', 9, 0, 0, 9000000000)`, daily.On(p.Now)))
			p.Pass(day)
		}},
		"Practice": {"A day after the last click", day, `^matches daily-practice zebedee`, func(p parlor) { p.Slash(forgotten, "daily", options{"number": 1}) }},
		"`/challenges`": {"Until `/forget`", 0, `^matches preferences zebedee`, func(p parlor) {
			p.Slash(forgotten, "challenges", options{"allow": false})
		}},
		"An unanswered challenge": {"An hour", time.Hour, `^matches ignored-challenges .*zebedee`, pester},
		"Silenced pings":          {"30 days after the last unanswered challenge", 30 * day, `^matches ignored-challenges .*zebedee`, func(p parlor) { pester(p); pester(p) }},
		"Rated games of a pair":   {"Until midnight UTC", 12 * time.Hour, `^matches rated-games .*zebedee`, func(p parlor) { p.beat(forgotten, "ann") }},
		"Rated games against someone who used `/forget`": {"Until midnight UTC", 12 * time.Hour, `^matches rated-games \S+/ann/group-`, func(p parlor) {
			p.beat("ann", forgotten)
			p.Press(forgotten, p.Slash(forgotten, "forget", nil), "Delete")
		}},
		"Searches with more to show": {"7 days", 7 * day, `^matches search .*zebedee`, func(p parlor) {
			p.Slash(forgotten, "anagram", options{"text": "astronomers"})
		}},
		"Anagrams made with `Build`": {"A day", day, `^matches anagram-draft .*zebedee`, func(p parlor) {
			p.Press(forgotten, p.Press(forgotten, p.Slash("ann", "anagram", options{"text": "dormitory"}), "Build"), "dirty")
		}},
		"Notices in the outbox": {"Until posted, a day at most", day, `^outbox .*zebedee`, func(p parlor) {
			p.start(23, options{"player2": zed})
			p.Press("ann", p.Slash("ann", "forget", nil), "Delete")
		}},
		"Idempotency keys, which stop repeats": {"15 minutes", 15 * time.Minute, `^receipts `, func(p parlor) { p.Slash(forgotten, "dice", nil) }},
		"A row that cannot be read": {"30 days after the bot finds it", 30 * day, `^matches chips set-aside.*zebedee`, func(p parlor) {
			p.start(23, options{"player2": zed})
			p.sql(`UPDATE matches SET format = 0`)
			p.Slash("ann", "chips status", nil)
		}},
	}
}

// rows are those that match a pattern, each after its table's name.
func (p parlor) rows(pattern string) string {
	var all strings.Builder
	for table, rows := range p.dump() {
		for _, row := range rows {
			fmt.Fprintln(&all, table, row)
		}
	}
	return strings.Join(regexp.MustCompile(`(?m)`+pattern+`.*`).FindAllString(all.String(), -1), "\n")
}

func TestEverythingIsKeptAsLongAsThePrivacyPageSays(t *testing.T) {
	page, err := os.ReadFile("../docs/privacy.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| Kept |")
	promised := regexp.MustCompile(`(?m)^\| (.*?) \| .* \| (.*?) \|$`).FindAllStringSubmatch(table, -1)
	if len(promised) != len(retentions()) {
		t.Errorf("the page has %d rows, and this test %d", len(promised), len(retentions()))
	}
	for _, row := range promised {
		t.Run(row[1], func(t *testing.T) {
			r := retentions()[row[1]]
			if r.promise != row[2] {
				t.Fatalf("the page says %q, and this test %q", row[2], r.promise)
			}
			p := newParlor(t)
			keptAfter := func(d time.Duration) bool {
				if p.Wait(d); p.DeleteExpired(t.Context()) != nil {
					t.Fatal("the clean-up failed")
				}
				return p.rows(r.stored) != ""
			}
			r.play(p)
			if !keptAfter(cmp.Or(r.lasts, 1000*day) - time.Second) {
				t.Error("it goes early, or was never stored")
			}
			if r.lasts == 0 {
				p.Press(forgotten, p.Slash(forgotten, "forget", nil), "Delete")
			}
			if keptAfter(2 * time.Second) {
				t.Errorf("it is kept too long: %s", p.rows(r.stored))
			}
		})
	}
}
