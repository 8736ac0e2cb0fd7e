package commands

import "fmt"

// Reply is a message, or a dialog to open.
type Reply struct {
	// Text has bold, code and small print in Markdown, backslash escapes, <@id> mentions and <t:unix:R> times.
	Text    string
	Ping    []string   // the only people whom its mentions notify
	Buttons [][]Button // rows of at most five
	Picture *Picture
	Dialog  *Dialog // when set, the rest is empty

	Private  bool // only the sender sees it
	Edit     bool // it replaces the message whose button was pressed
	Personal bool // its buttons are the sender's

	Notices []Notice // to post elsewhere
	Outcome Outcome
}

// Notice is a message to a channel that nobody there asked for.
type Notice struct {
	Channel string
	Reply   Reply
}

// Picture is a PNG file.
type Picture struct {
	Name string
	PNG  []byte
}

// Button is pressed by sending its ID in a Request.
type Button struct {
	ID, Label string
	Style     Style
	Disabled  bool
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

// refusal is an error whose text is for the sender: the cause, and what to do.
type refusal string

func (r refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

// refusalWith is a refusal that needs more than text.
type refusalWith struct{ Reply }

func (r refusalWith) Error() string { return r.Text }

// Apology answers a request that failed through no fault of its sender.
func Apology() Reply {
	return Reply{
		Text:    "Sorry, something went wrong on my side. Your games are safe. Please try again in a moment; `/chips status` shows where a game stands.",
		Private: true,
		Outcome: Failed,
	}
}
