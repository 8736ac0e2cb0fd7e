package commands_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/commands"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/playtest"
)

type options = playtest.Options

// parlor plays every feature at once.
type parlor struct{ *playtest.Parlor }

func newParlor(t testing.TB) parlor {
	return parlor{playtest.New(t, commands.Features(commands.Links{})...)}
}

// start has ann challenge bob.
func (p parlor) start(pile int, more options) playtest.Seen {
	all := options{"player1": playtest.Person("ann"), "player2": playtest.Person("bob"), "chips": pile}
	maps.Copy(all, more)
	return p.Slash("ann", "chips start", all)
}

func (p parlor) take(who string, count int) playtest.Seen {
	return p.Slash(who, "chips take", options{"count": count})
}

// play has ann and bob take in turn.
func (p parlor) play(takes ...int) (last playtest.Seen) {
	for i, count := range takes {
		last = p.take([]string{"ann", "bob"}[i%2], count)
	}
	return last
}

// beat has one person win a game against another.
func (p parlor) beat(winner, loser string) {
	p.start(3, options{"player1": playtest.Person(loser), "player2": playtest.Person(winner)})
	p.take(loser, 1)
	p.take(winner, 2).Says("<@" + winner + "> wins")
}

func (p parlor) draw(who string, rounds int) playtest.Seen {
	return p.Slash(who, "dice", options{"mode": "draw", "rounds": rounds})
}

// pressID presses a button whose message is not at hand.
func (p parlor) pressID(who, id string) playtest.Seen {
	r := p.Request(who, "", nil)
	r.Button, r.Message = id, chat.Message{ID: "pressed", Posted: p.Now}
	return p.Send(r)
}

func TestEveryCommandHasOneActionAndEveryButtonOneOwner(t *testing.T) {
	owned := map[string]bool{}
	own := func(route string) {
		if owned[route] {
			t.Errorf("two features answer %s", route)
		}
		owned[route] = true
	}
	for _, feature := range commands.Features(commands.Links{}) {
		routes := routesOf(feature.Commands(locale.English))
		for _, route := range routes {
			own(route)
			if feature.Actions[route] == nil {
				t.Errorf("/%s has no action", route)
			}
		}
		if len(feature.Actions) != len(routes) {
			t.Errorf("%d actions for the commands %q", len(feature.Actions), routes)
		}
		for action := range feature.Buttons {
			own(action)
		}
	}
}

// routesOf lists what a person can type, such as "chips start".
func routesOf(list []chat.Command) (routes []string) {
	for _, command := range list {
		if len(command.Subcommands) == 0 {
			routes = append(routes, command.Name)
		}
		for _, route := range routesOf(command.Subcommands) {
			routes = append(routes, command.Name+" "+route)
		}
	}
	return routes
}

func TestEveryCommandIsWithinDiscordsLimits(t *testing.T) {
	p := newParlor(t)
	for _, language := range locale.Languages() {
		for _, command := range p.Commands(language) {
			if size := measure(t, fmt.Sprint(language, " "), command); size > 8000 {
				t.Errorf("%s /%s has %d characters", language, command.Name, size)
			}
		}
	}
}

var discordName = regexp.MustCompile(`^[-_\p{Ll}\p{Lo}\p{Lm}\p{N}]{1,32}$`)

// measure checks each part of a command, and returns its size as Discord counts it.
func measure(t *testing.T, path string, command chat.Command) (size int) {
	path += "/" + command.Name
	text := func(s string) {
		length := utf8.RuneCountInString(s)
		if size += length; length == 0 || length > 100 {
			t.Errorf("%s: %q has %d characters", path, s, length)
		}
	}
	part := func(name, description string, children int) {
		text(name)
		text(description)
		if !discordName.MatchString(name) || children > 25 {
			t.Errorf("%s: Discord refuses %q with %d entries", path, name, children)
		}
	}
	part(command.Name, command.Description, len(command.Options)+len(command.Subcommands))
	for i, option := range command.Options {
		part(option.Name, option.Description, len(option.Choices))
		if i > 0 && option.Required && !command.Options[i-1].Required {
			t.Errorf("%s: the required %s follows an optional one", path, option.Name)
		}
		for _, choice := range option.Choices {
			text(choice.Label)
			size += utf8.RuneCountInString(choice.Value.Text)
		}
	}
	for _, sub := range command.Subcommands {
		size += measure(t, path, sub)
	}
	return size
}

func TestEveryCommandIsInATopicOfHelp(t *testing.T) {
	p := newParlor(t)
	overview, pages := p.Slash("ann", "help", nil), ""
	for _, button := range slices.Concat(overview.Buttons...) {
		pages += p.Press("ann", overview, button.Label).Text
	}
	for _, route := range routesOf(p.Commands(locale.English)) {
		if route != "help" && !strings.Contains(pages, "`/"+route) {
			t.Errorf("no topic has /%s", route)
		}
	}
}

func TestEveryMenuItemOpensForAnyoneAgainAndLeavesTheCard(t *testing.T) {
	p := newParlor(t)
	card := p.Slash("ann", "play", nil)
	for _, who := range []string{"bob", "bob", "cy"} {
		p.Pass(400 * day) // which ends whatever holds the channel
		p.Pass(day)
		p.Restart()
		for _, item := range slices.Concat(card.Buttons...) {
			if got := p.Press(who, card, item.Label); got.Outcome != chat.Answered || got.Edit || len(got.Buttons) == 0 || slices.Contains(got.Replaces, card.Message.ID) {
				t.Errorf("%s gave %s %+v", item.Label, who, got.Reply)
			}
		}
	}
}

func TestEachGameHasAColourWhereTheBotMayEmbed(t *testing.T) {
	p := newParlor(t)
	colours := func() (all []chat.Colour) {
		for _, game := range []string{"chips", "dice", "scramble", "daily", "streak"} {
			all = append(all, p.Slash("ann", "leaderboard", options{"game": game}).Colour)
		}
		return slices.Compact(append(all, p.Slash("ann", "stats", nil).Colour, p.Slash("ann", "play", nil).Colour))
	}
	if got := colours(); !slices.Equal(got, []chat.Colour{0}) {
		t.Errorf("without Embed Links: %x", got)
	}
	p.Adjust = func(r *chat.Request) { r.CanEmbed = true }
	if got := slices.Compact(slices.Sorted(slices.Values(colours()))); len(got) != 5 || got[0] == 0 {
		t.Errorf("want four games' colours and Parlor's own, got %x", got)
	}
}

func TestStatsShowEveryGameInEachServer(t *testing.T) {
	p := newParlor(t)
	p.beat("bob", "ann")
	before := p.Slash("bob", "stats", nil).Says("Chips: 1 win, 0 losses · Elo 1016").Pings()
	p.Slash("bob", "dice", nil)
	if after := p.Slash("bob", "stats", nil).Says("Chips: 1 win, 0 losses · Elo 1016"); after.Text == before.Text {
		t.Errorf("a game of dice does not show in:\n%s", after.Text)
	}
	p.Place = chat.Place{Guild: "2", Channel: "20"}
	p.Slash("bob", "stats", nil).Says("Chips: 0 wins, 0 losses · Elo 1000")
}

// FuzzButtonID presses any ID beside a game, a table and a search; GAME, TABLE and SEARCH stand for their keys.
func FuzzButtonID(f *testing.F) {
	for _, seed := range []string{
		"chips:take:GAME:0:3", "chips:take:GAME:0:-9223372036854775808", "chips:take:GAME:0", "chips:answer:GAME:0", "chips:join:GAME",
		"chips:rematch:GAME", "chips:rules:nonsense:9", "dice:mark:TABLE:1:64:1", "dice:mark:TABLE:1:-1:1", "dice:next:SEARCH:1",
		"dice:classic:x:99999999", "dice:draw:x:0", "anagram:page:SEARCH:-5", "anagram:page:SEARCH:999", "anagram:search:", "::", "\x00:\xff:",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, id string) {
		p := newParlor(t)
		key := func(s playtest.Seen) string { return chat.ParsePress(s.Buttons[0][0].ID).Key }
		keys := strings.NewReplacer("GAME", key(p.start(23, nil)), "TABLE", key(p.draw("ann", 2)),
			"SEARCH", key(p.Slash("ann", "anagram", options{"text": "dormitory"})))
		if p.pressID("ann", keys.Replace(id)).Outcome == chat.Failed {
			t.Errorf("%q failed:\n%s", id, &p.Log)
		}
	})
}
