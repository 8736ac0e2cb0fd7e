package commands_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/playtest"
)

// speak has everyone read one language in a server of another, under the longest IDs and names that Discord allows.
func (p parlor) speak(reader, server locale.Language) {
	widen := func(person chat.Person) chat.Person {
		if person.ID != "" && !person.Bot {
			person.Name = strings.Repeat("_", 31) + person.ID[len(person.ID)-1:]
		}
		return person
	}
	p.Adjust = func(r *chat.Request) {
		r.Reader, r.ServerLanguage, r.Manager, r.From = reader, server, true, widen(r.From)
		for name, value := range r.Options {
			value.Person = widen(value.Person)
			r.Options[name] = value
		}
	}
}

func snowflake(n int) string { return fmt.Sprint(uint64(1e19) + uint64(n)) }

// pressAction presses the first enabled button of an action, whatever its label.
func (p parlor) pressAction(t *testing.T, who string, on playtest.Seen, action string) playtest.Seen {
	t.Helper()
	for _, button := range slices.Concat(on.Buttons...) {
		if strings.HasPrefix(button.ID, action) && !button.Disabled {
			return p.Press(who, on, button.Label)
		}
	}
	t.Fatalf("no button for %s under:\n%s", action, on.Text)
	return on
}

// tour meets the longest message of each feature. playtest holds every reply to Discord's limits.
func (p parlor) tour(t *testing.T) (seen []playtest.Seen) {
	see := func(s playtest.Seen) playtest.Seen {
		if seen = append(seen, s); s.Outcome == chat.Failed {
			t.Fatalf("an apology:\n%s", &p.Log)
		}
		return s
	}
	ann, bob, cy := snowflake(1), snowflake(2), snowflake(3)
	pair := func(first, second string, pile int) options {
		return options{"player1": playtest.Person(first), "player2": playtest.Person(second), "chips": pile}
	}
	for n := range 12 { // a full ladder
		see(p.Slash(ann, "chips start", pair(snowflake(10+n), ann, 3)))
		see(p.take(snowflake(10+n), 1))
		see(p.take(ann, 2))
	}
	see(p.Slash(ann, "chips start", pair(ann, bob, 8)))
	see(p.Slash(ann, "chips start", pair(ann, bob, 99)))
	for turn := range 99 { // a review with many mistakes
		see(p.take([]string{ann, bob}[turn%2], 1))
	}
	see(p.Slash(ann, "chips review", nil))

	three := pair(ann, bob, 999_997)
	three["player3"] = playtest.Person(cy)
	board := see(p.Slash(cy, "chips start", three))
	see(p.pressAction(t, ann, board, "chips:rules"))
	see(p.Answer(ann, p.pressAction(t, ann, board, "chips:other"), "?"))
	see(p.Slash(bob, "chips open", nil))
	see(p.take(bob, 1))
	seen = append(seen, p.Pass(time.Minute)...)
	for range 5 {
		see(p.take(ann, -1))
	}
	see(p.Slash(ann, "chips start", options{"player1": playtest.Person(ann), "player2": playtest.HAL(), "level": "easy"}))
	see(p.Slash(ann, "chips hint", nil))
	see(p.take(ann, 1))

	see(p.Slash(ann, "dice", options{"rounds": 15}))
	see(p.pressAction(t, ann, see(p.draw(ann, 1)), "dice:stand"))
	for _, mode := range []string{"classic", "draw"} {
		challenge := see(p.Slash(ann, "dice", options{"rounds": 15, "mode": mode, "opponent": playtest.Person(bob)}))
		see(p.Press(bob, challenge, challenge.Buttons[0][0].Label))
	}
	see(p.Slash(ann, "scramble", nil))
	see(p.Slash(bob, "guess", options{"word": "zzzzz"}))
	menu := see(p.Slash(ann, "daily", nil))
	for _, puzzle := range menu.Buttons[0] {
		see(p.Press(ann, menu, puzzle.Label))
	}
	see(p.Slash(ann, "anagram", options{"text": strings.Repeat("_x", 100), "other": strings.Repeat("_z", 100)}))
	see(p.Slash(ann, "anagram", options{"text": "qqq?9", "max_words": 1}))
	for range 3 {
		seen = append(seen, p.Pass(10*time.Minute)...)
	}
	for _, command := range []string{"chips status", "stats", "leaderboard", "settings show", "settings reset", "forget", "help", "play"} {
		see(p.Slash(bob, command, nil))
	}
	see(p.pressAction(t, bob, p.Slash(bob, "settings reset", nil), "settings:reset"))
	see(p.Slash(ann, "stats", nil))
	for _, feature := range commands.Features(commands.Links{}) {
		see(p.Slash(ann, "help", options{"topic": feature.Help.Topic}))
	}
	return seen
}

var englishWord = regexp.MustCompile(`(?i)(^|\PL)(the|and|your|you|with|left)($|\PL)`)

func wordsOf(s playtest.Seen) string {
	text := s.Text
	for _, button := range slices.Concat(s.Buttons...) {
		text += "\n" + button.Label
	}
	return text
}

func TestEveryLanguageFitsDiscordAndHasNoEnglish(t *testing.T) {
	for _, language := range locale.Languages() {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			p := newParlor(t)
			p.speak(language, language)
			for _, s := range p.tour(t) {
				if language != locale.English && englishWord.MatchString(wordsOf(s)) {
					t.Errorf("English in:\n%s", wordsOf(s))
				}
			}
		})
	}
}

func TestPrivateRepliesFollowTheReaderAndPublicOnesTheServer(t *testing.T) {
	for _, germanIsPrivate := range []bool{true, false} {
		p := newParlor(t)
		if p.speak("en", "de"); germanIsPrivate {
			p.speak("de", "en")
		}
		for _, s := range p.tour(t) {
			if s.Private == germanIsPrivate && englishWord.MatchString(wordsOf(s)) {
				t.Errorf("private is %t, and there is English in:\n%s", s.Private, wordsOf(s))
			}
		}
	}
}

func TestAGameKeepsItsLanguageAcrossARestartAndANewSetting(t *testing.T) {
	p := newParlor(t)
	p.speak("es", "de")
	p.start(23, nil)
	p.play(1, 1)
	p.Slash("ann", "settings language", options{"language": "fr"})
	p.Restart()
	german, name := locale.Language("de"), locale.With{"Name": chat.Escape(strings.Repeat("_", 31) + "n")}
	for _, want := range []locale.Message{"chips.reminder", "chips.end_timed_out"} {
		if posts := p.Pass(6 * time.Minute); len(posts) != 1 || !strings.Contains(posts[0].Text, german.Say(want, name)) {
			t.Errorf("want %s in German, got %v", want, posts)
		}
	}
	p.start(23, nil).Says(locale.Language("fr").Say("chips.goal_even"))
}

func TestHelpTellsAManagerOfTheSettingAndHasRoomForLinks(t *testing.T) {
	links := commands.Links{Privacy: "https://example.org/" + strings.Repeat("p", 30), Support: "https://example.org/" + strings.Repeat("s", 30)}
	for _, reader := range locale.Languages() {
		for _, server := range locale.Languages() {
			p := parlor{playtest.New(t, commands.Features(links)...)}
			p.speak(reader, server)
			hint := reader.Say("help.other_language", locale.With{"Language": server.Name(), "Yours": reader.Name()})
			if overview := p.Slash("ann", "help", nil).Says(links.Privacy, links.Support); strings.Contains(overview.Text, hint) != (reader != server) {
				t.Errorf("%s in %s:\n%s", reader, server, overview.Text)
			}
		}
	}
}

func TestHelpIsAFewLinesThatLeadWithPlayAndDaily(t *testing.T) {
	p, command := newParlor(t), regexp.MustCompile(`/\w+`)
	for _, reader := range locale.Languages() {
		p.speak(reader, "pt-BR")
		if text := p.Slash("ann", "help", nil).Text; len(text) >= 700 || !slices.Equal(command.FindAllString(text, 2), []string{"/play", "/daily"}) {
			t.Errorf("%d bytes in %s:\n%s", len(text), reader, text)
		}
	}
}

func TestLookUpsPastTheLimitFollowTheReader(t *testing.T) {
	p := newParlor(t)
	p.Options.LookUpLimit = func(string) (time.Time, bool) { return p.Now, false }
	p.Restart()
	p.beat("bob", "ann")
	p.speak("en", "de")
	for _, reply := range []playtest.Seen{
		p.Slash("ann", "anagram", options{"text": "melon lemon"}).Says("are anagrams"),
		p.Slash("ann", "anagram", options{"text": "melon", "other": "lemon"}).Says("are anagrams"),
		p.Slash("ann", "stats", nil).Says("1 loss"),
		p.Slash("ann", "leaderboard", nil).Says("Your place"),
	} {
		if !reply.Private {
			t.Errorf("this is public:\n%s", reply.Text)
		}
	}
}

func TestAPrivateCopyOfATableStaysInItsReadersLanguage(t *testing.T) {
	p := newParlor(t)
	p.speak("en", "de")
	first := p.draw("ann", 2)
	p.pressAction(t, "ann", first, "dice:stand")
	private := p.pressAction(t, "ann", first, "dice:stand").Refused("round 1 of 2")
	p.Press("ann", private, "Next round").Says("round 2 of 2").Button("Stand")
}
