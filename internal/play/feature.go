package play

import (
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Feature is all that one folder under commands adds to the bot. Commands is needed to register it, and the rest is optional.
type Feature struct {
	// Commands describes the feature's slash commands, for a front end to register.
	Commands func(locale.Language) []chat.Command
	// Actions answer the commands. A key is a command's full name, such as "chips start".
	Actions map[string]Action
	// Buttons answer presses and dialogs. A key is the start of a button's ID, such as "chips:take".
	Buttons map[string]Button
	// Suggestions complete an option while it is being typed. A key is a command's full name.
	Suggestions map[string]func(*Call) []chat.Choice
	// Clocks has one Clock for each kind of document that has a deadline or a schedule.
	Clocks []Clock

	// OnErase runs before a person's records are erased, so that the feature can update what shows them.
	OnErase func(*Call, Erasure) error

	// The rest is what the feature adds to commands that all features share.

	Help    Help
	Menu    []MenuItem
	Colour  chat.Colour // the colour of its ladders
	Ladders []Ladder
	Setting *Setting
	// Stats returns the feature's lines of /stats. They are empty for a game that the player has never played.
	Stats func(c *Call, player chat.Person, records map[Contest]Record) (string, error)
}

// Action answers a request. It may be run several times, so it must change nothing except through the Call.
// If it returns an error, nothing that it staged is committed.
type Action func(*Call) (chat.Reply, error)

// Button is what a button or a dialog does.
type Button struct {
	Numbers int // how many numbers end its ID; see chat.Press
	Run     Action
}

// Help is a feature's page of /help.
type Help struct {
	Topic string         // the value of the option in /help topic
	Name  locale.Message // the label of that choice, and of the topic's button
	Emoji string
	// Page is at most 650 characters. A command that stands alone in backticks, such as `/chips start`, can be pressed.
	Page locale.Message
}

// MenuItem is a button on the card that /play posts. Anyone may press it, any number of times, and the card stays as it is.
type MenuItem struct {
	Order       int // Items are shown from the lowest Order to the highest.
	Emoji       string
	Label       locale.Message
	Description locale.Message
	Button      string // the button's whole ID
}

// Setting is a subcommand of /settings. Only people with the Manage Server permission can run it.
type Setting struct {
	Command func(locale.Language) chat.Command
	Run     Action
	Suggest func(*Call) []chat.Choice
	Show    func(*Call) (string, error) // Show returns its lines of /settings show.
}

// Ladder is a ranking that /leaderboard can show. It is ordered by Record.Rating.
type Ladder struct {
	Game   string         // the value of the option in /leaderboard game
	Choice locale.Message // the label of that choice
	Label  locale.Message // the label of the button that leads to it
	Emoji  string
	// Contest returns the contest to rank. It is a function because a monthly ladder has a new contest each month.
	Contest func(*Call) (Contest, error)

	Title    locale.Message
	Empty    locale.Message // Empty is shown when nobody is on the ladder.
	Legend   locale.Message
	Row      locale.Message // Row may use the placeholders Medal, Place, Name, Rating, Wins and Losses.
	Placed   locale.Message // Placed is the sender's own line, with the same placeholders.
	Unplaced locale.Message // Unplaced is the sender's line if they are not on the ladder.
}

// Clock says what happens to the documents of one kind when their time comes, when one of their players uses
// /forget, or when their posts are refused.
type Clock struct {
	kind        Kind
	isSchedule  bool
	newDocument func() Document
	onDue       func(*Call, Document) error
	onForget    func(*Call, Document) error
	onRefused   func(*Call, Document, chat.Obstacle) error
}

// pointer constrains a type parameter to a *T that is a Document, so that generic code can make a new T.
type pointer[T any] interface {
	*T
	Document
}

// NewClock makes the Clock of a game. The core saves the match after either function has run.
//
// onDue runs when the time in Metadata.Due has come. It must set a later time or end the match.
// onForget runs when one of the match's people uses /forget. It must remove the call's sender or end the match.
func NewClock[T any, P pointer[T]](onDue, onForget func(*Call, P) error) Clock {
	return Clock{
		kind:        P(new(T)).Kind(),
		newDocument: func() Document { return P(new(T)) },
		onDue:       untyped(onDue),
		onForget:    untyped(onForget),
	}
}

// NewSchedule makes the Clock of something that happens at a time of day, such as a daily post. Its document must name
// no people, and its notices have low priority.
//
// onDue runs at the time in Metadata.Scheduled, or as soon after it as the bot is up. It must set a later time or none.
// onRefused runs when Discord has refused one of the document's posts for good, or its channel no longer exists.
func NewSchedule[T any, P pointer[T]](onDue func(*Call, P) error, onRefused func(*Call, P, chat.Obstacle) error) Clock {
	return Clock{
		kind:        P(new(T)).Kind(),
		isSchedule:  true,
		newDocument: func() Document { return P(new(T)) },
		onDue:       untyped(onDue),
		onRefused:   func(c *Call, doc Document, why chat.Obstacle) error { return onRefused(c, doc.(P), why) },
	}
}

func untyped[P Document](typed func(*Call, P) error) func(*Call, Document) error {
	return func(c *Call, doc Document) error { return typed(c, doc.(P)) }
}
