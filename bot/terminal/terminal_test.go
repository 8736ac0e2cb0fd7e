package terminal

import (
	"strings"
	"testing"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

func TestAMereEditPrintsOnlyWhatIsNew(t *testing.T) {
	var screen strings.Builder
	p := Open(Options{Out: &screen, Now: time.Now}, nil)
	post := chat.Reply{Text: "Daily", Colour: 1, Buttons: [][]chat.Button{{{ID: "a:b:c", Label: "Play"}}}}
	message, _ := p.Deliver(t.Context(), chat.Notice{Reply: post})
	for _, edit := range [][2]string{{message, "Daily\n\nann"}, {message, "Daily\n\nann"}, {"gone", "cy"}, {message, "Daily\n\nbob\nann"}} {
		post.Text = edit[1]
		if _, err := p.Deliver(t.Context(), chat.Notice{Reply: post, Edits: edit[0], OnlyEdit: true}); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := screen.String(), "Daily\n[Play]\n\nann\n\nbob\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAColonInATimeNamesNoOption(t *testing.T) {
	p := parser{locale.English, []chat.Command{{Name: "at", Options: []chat.Option{{Name: "time"}, {Name: "timezone"}}}}}
	for _, typed := range []string{"at time:21:00 timezone:UTC-3:30", "at 21:00 timezone: UTC-3:30", "at timezone:UTC-3:30 time: 21:00"} {
		if _, got, err := p.command(typed); err != nil || got["time"].Text != "21:00" || got["timezone"].Text != "UTC-3:30" {
			t.Errorf("%s gives %v, %v", typed, got, err)
		}
	}
}
