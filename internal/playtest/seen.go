package playtest

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/internal/chat"
)

// Seen is a reply or a notice, with assertions that return it.
type Seen struct {
	chat.Reply
	Channel string
	Message chat.Message // that it became

	t   testing.TB
	log *Log
}

func (p *Parlor) see(reply chat.Reply, channel string, pressed chat.Message) Seen {
	p.t.Helper()
	s := Seen{Reply: reply, Channel: channel, Message: pressed, t: p.t, log: &p.Log}
	if !reply.Edit && reply.Dialog == nil {
		s.Message = chat.Message{ID: p.newID(), Posted: p.Now, Private: reply.Private}
	}
	s.checkLimits()
	p.checkNames(s)
	return s
}

func (s Seen) checkLimits() {
	s.t.Helper()
	fits := func(what, text string, limit int) {
		s.t.Helper()
		length := utf8.RuneCountInString(text)
		if length == 0 || length > limit {
			s.t.Errorf("Discord refuses %s of %d characters: %s", what, length, text)
		}
	}
	d := s.Dialog
	if d != nil {
		fits("a dialog's ID", d.ID, 100)
		fits("a dialog's title", d.Title, 45)
		fits("a dialog's label", d.Label, 45)
		return
	}
	fits("a message", chat.Lines(s.Preface, s.Text), 2000)
	if s.Picture != nil {
		fits("a picture's description", s.Picture.AltText(), 1024)
	}
	ids := map[string]bool{}
	for i, row := range s.Buttons {
		for j, button := range row {
			fits("a label", button.Label, 80)
			if strings.ContainsFunc(button.Label, isEmoji) {
				s.t.Errorf("the label %q has an emoji, which belongs in the button's Emoji", button.Label)
			}
			fits("a button's ID", button.ID, 100)
			if i >= 5 || j >= 5 || ids[button.ID] {
				s.t.Errorf("Discord refuses the buttons %v", s.Buttons)
			}
			ids[button.ID] = true
		}
	}
}

func isEmoji(r rune) bool { return r >= 0x1F000 }

// FullText is the text, followed by the description of any picture.
func (s Seen) FullText() string { return chat.Lines(s.Preface, s.WithoutPicture().Text) }

// Has reports whether FullText holds a phrase, whatever its emphasis and direction marks.
func (s Seen) Has(phrase string) bool {
	return strings.Contains(strings.NewReplacer("*", "", "\u2068", "", "\u2069", "").Replace(s.FullText()), phrase)
}

// Says requires each phrase.
func (s Seen) Says(phrases ...string) Seen {
	s.t.Helper()
	for _, phrase := range phrases {
		if !s.Has(phrase) {
			s.t.Fatalf("want %q in:\n%s\n%s", phrase, s.FullText(), s.log)
		}
	}
	return s
}

// Lacks forbids each phrase.
func (s Seen) Lacks(phrases ...string) Seen {
	s.t.Helper()
	for _, phrase := range phrases {
		if s.Has(phrase) {
			s.t.Fatalf("want no %q in:\n%s", phrase, s.FullText())
		}
	}
	return s
}

// Refused requires a private refusal with each phrase.
func (s Seen) Refused(phrases ...string) Seen {
	s.t.Helper()
	if !s.Private || s.Outcome != chat.Refused {
		s.t.Fatalf("want a private refusal, got:\n%s\n%s", s.Text, s.log)
	}
	return s.Says(phrases...)
}

// Pings requires that exactly these people are notified.
func (s Seen) Pings(ids ...string) Seen {
	s.t.Helper()
	if !slices.Equal(s.Ping, ids) {
		s.t.Fatalf("pinged %v, want %v, with:\n%s", s.Ping, ids, s.Text)
	}
	return s
}

// Button finds the enabled button with a label, or else the first whose label starts with it.
func (s Seen) Button(label string) chat.Button {
	s.t.Helper()
	buttons := slices.DeleteFunc(slices.Concat(s.Buttons...), func(b chat.Button) bool { return b.Disabled || !strings.HasPrefix(b.Label, label) })
	if len(buttons) == 0 {
		s.t.Fatalf("no button %q under:\n%s\n%s", label, s.Text, s.log)
	}
	return buttons[max(0, slices.IndexFunc(buttons, func(b chat.Button) bool { return b.Label == label }))]
}
