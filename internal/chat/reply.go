package chat

import (
	"context"
	"regexp"
	"unicode/utf8"

	"parlor/internal/locale"
)

// Reply is a message, or a dialog to open. The tagged fields are what the outbox stores of one.
type Reply struct {
	// Text has bold, code and small print in Markdown, backslash escapes, <@id> mentions and <t:unix:R> times.
	Text    string     `json:"text"`
	Ping    []string   `json:"ping,omitempty"`    // the only people whom its mentions notify
	Buttons [][]Button `json:"buttons,omitempty"` // rows of at most five
	Awaits  Person     `json:"awaits,omitzero"`   // the player whose move it is, if the message is a board
	Turn    Turn       `json:"turn,omitzero"`     // the turn that it shows, if that has to be stored
	Picture *Picture   `json:"picture,omitempty"`
	Colour  Colour     `json:"colour,omitempty"` // when set, the text is an embed
	Choices []Choice   `json:"-"`                // the suggestions for a Request that is Typing
	Dialog  *Dialog    `json:"-"`                // when set, the rest is empty
	// Replaces are earlier messages in its channel, which lose their buttons some time after it has been shown.
	Replaces []string `json:"replaces,omitempty"`
	// Preface stands above the text, and outside any embed. The mentions of a message with a Colour notify people only from here.
	Preface string `json:"preface,omitempty"`
	// Anonymous, if set, is Text without the names that people chose. It is sent if the server's AutoMod blocks Text.
	Anonymous string `json:"anonymous,omitempty"`

	Private  bool `json:"-"` // only the sender sees it
	Edit     bool `json:"-"` // it replaces the message whose button was pressed
	Personal bool `json:"-"` // only the sender can use its buttons

	// Accepted, if set, is to be called once Discord has accepted a message with the reply's text.
	Accepted func(context.Context, Sent) `json:"-"`
	Outcome  Outcome                     `json:"-"`
}

// WithoutNames is the reply with its Anonymous text, and without its picture, which may show names too.
func (r Reply) WithoutNames() Reply {
	r.Text = r.Anonymous
	r.Anonymous = ""
	r.Picture = nil
	return r
}

// WithoutPicture is the reply with the picture's description in place of the picture, below its text.
func (r Reply) WithoutPicture() Reply {
	if r.Picture != nil {
		r.Text = Lines(r.Text, r.Picture.Description)
		r.Picture = nil
	}
	return r
}

// Turn names one turn of one match.
type Turn struct {
	Kind  string `json:"kind"`
	Match string `json:"match"`
	Step  int    `json:"step"`
}

// Sent is the message that a reply became.
type Sent struct {
	Message string // its ID, if Discord told it
	Private bool
}

// Colour is red, green and blue, as in 0xRRGGBB.
type Colour int

// Picture is a PNG file. A feature sets Draw, which the core calls once; a front end reads PNG.
type Picture struct {
	Name string `json:"name"`
	// Description is all that the picture shows. The reply's Text does not repeat it, because the description is added to
	// the text whenever the picture is left out. So it is written like Text, with names escaped, but has no mentions.
	Description string                 `json:"description"`
	Draw        func() ([]byte, error) `json:"-"`
	PNG         []byte                 `json:"png"`
}

var markdown = regexp.MustCompile("(?m)\\\\(.)|[*`]|^-# ")

// AltText is the description as plain text, for screen readers.
func (p *Picture) AltText() string { return markdown.ReplaceAllString(p.Description, "$1") }

// AltTextFits reports whether Discord accepts an AltText of this length.
func (p *Picture) AltTextFits() bool { return utf8.RuneCountInString(p.AltText()) <= 1024 }

// Button is pressed by sending its ID in a Request.
type Button struct {
	ID       string `json:"id"`
	Label    string `json:"label"`
	Emoji    string `json:"emoji,omitempty"` // one emoji, which is shown before the label
	Style    Style  `json:"style,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
}

// Style is how much a button stands out.
type Style int

// The styles.
const (
	Plain Style = iota
	Primary
	Danger
)

// Dialog asks for one line of text, which comes back as the Answer of a Request with this ID as its Button.
type Dialog struct{ ID, Title, Label string }

// Outcome is how a request went.
type Outcome string

// The outcomes.
const (
	Answered Outcome = "ok"
	Refused  Outcome = "refused"
	Failed   Outcome = "failed"
)

// Apology answers a request that failed through no fault of its sender.
func Apology(reader locale.Language) Reply {
	return Reply{Text: reader.Say("core.apology"), Private: true, Outcome: Failed}
}
