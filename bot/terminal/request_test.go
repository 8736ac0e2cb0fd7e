package terminal

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/bot/sqlstore"
	"parlor/commands"
	"parlor/internal/chat"
	"parlor/internal/play"
)

func TestALineGoesToTheNewestMessageThatFits(t *testing.T) {
	message := func(personal bool, awaits string, buttons ...chat.Button) shown {
		return shown{Reply: chat.Reply{Personal: personal, Awaits: named(awaits), Buttons: [][]chat.Button{buttons}}, asker: named("cy")}
	}
	board := message(false, "bob", chat.Button{ID: "chips:take:g:0:1", Label: "1"})
	lesson := message(true, "", chat.Button{ID: "chips:lesson::7", Label: "1"})
	menu := message(false, "", chat.Button{ID: "chips:table:", Label: "Chips", Emoji: "🪙"}, chat.Button{ID: "dice:door:", Label: "Dice"})
	dice := message(true, "", chat.Button{ID: "dice:mark:a", Label: "A·5", Style: chat.Danger}, chat.Button{ID: "dice:mark:b", Label: "B·5"})
	between := message(true, "", chat.Button{ID: "dice:next:t:1", Label: "Next"})
	over := message(true, "", chat.Button{ID: "dice:draw::3", Label: "Again"})
	for _, test := range []struct {
		name        string
		shown       scrollback
		typed, want string
	}{
		{"an illegal take", scrollback{board, dice}, "5", "bob chips take"},
		{"a take past a menu", scrollback{menu, board}, "1", "bob chips take"},
		{"a take after the dice", scrollback{over, dice, board}, "5", "bob chips take"},
		{"an unmarked die", scrollback{dice, board}, "5", "cy dice:mark:b"},
		{"a die by its letter", scrollback{dice, board}, "a", "cy dice:mark:a"},
		{"no such die", scrollback{dice, board}, "1", "advice"},
		{"between rounds", scrollback{between, dice, board}, "1", "advice"},
		{"a lesson past a menu", scrollback{menu, lesson, board}, "1", "cy chips:lesson::7"},
		{"no such take in a lesson", scrollback{lesson, board}, "2", "advice"},
		{"a label without its emoji", scrollback{board, menu}, "chips", "bob chips:table:"},
	} {
		p := Open(Options{}, play.New(play.Options{}))
		p.shown = test.shown
		r, err := p.request(line{text: test.typed})
		got := r.From.ID + " " + r.Command + r.Button
		if err != nil {
			got = "advice"
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

// recorder is a core that remembers its replies.
type recorder struct {
	Core
	replies []chat.Reply
}

func (r *recorder) Handle(ctx context.Context, request chat.Request) chat.Reply {
	reply := r.Core.Handle(ctx, request)
	r.replies = append(r.replies, reply)
	return reply
}

func TestANumberAfterARestartIsTheMoversTake(t *testing.T) {
	store, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	core := &recorder{Core: play.New(play.Options{Store: store, Now: time.Now}, commands.Features(commands.Links{})...)}
	for _, run := range [][2]string{{"/chips start @alice @bob 23", "alice"}, {"7", "bob"}, {"/play\n1", "alice"}} {
		options := Options{In: strings.NewReader(run[0]), Out: io.Discard, Now: time.Now, Pictures: t.TempDir()}
		if err := Open(options, core).Run(t.Context()); err != nil {
			t.Fatal(err)
		}
		if last := core.replies[len(core.replies)-1]; last.Awaits.ID != run[1] {
			t.Errorf("after %q, want %s to move, got:\n%s", run[0], run[1], last.Text)
		}
	}
}
