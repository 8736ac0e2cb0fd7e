package play

import (
	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Feature is all that a folder under commands hands to the list.
type Feature struct {
	Commands func(locale.Language) []chat.Command
	Actions  map[string]Action // by command, such as "chips start"
	Buttons  map[string]Button // by action, such as "chips:take"
	Clocks   []Clock           // one for each kind of match that can be running or scheduled
	Help     Help
	Menu     []MenuItem  // its buttons on the card that /play posts
	Colour   chat.Colour // of its rankings

	// Stats words the feature's lines of /stats, if it has any.
	Stats   func(c *Call, player chat.Person, records map[Contest]Record) (string, error)
	Ladders []Ladder // its leaderboards
	Setting *Setting // its part of /settings, if it has one
	// Suggestions complete an option that Suggests, by command.
	Suggestions map[string]func(*Call) []chat.Choice
}

// Action answers a request. It reads and stages through the Call, and changes nothing else, because it is run again
// after a conflict. Its reply is sent once all that it staged is committed; after an error nothing is.
type Action func(*Call) (chat.Reply, error)

// Button is what a button or dialog does.
type Button struct {
	Numbers int // how many its ID carries
	Run     Action
}

// Help is a feature's part of /help.
type Help struct {
	Topic string         // as in /help topic
	Name  locale.Message // on its button, and in the menu
	Page  locale.Message
}

// MenuItem is a button that starts something for whoever presses it, any number of times, and leaves its message as it is.
type MenuItem struct {
	Order       int // on the card
	Label       locale.Message
	Description locale.Message // a short line beside the label
	Button      string         // its whole ID
}

// Setting is a subcommand of /settings, which only those who manage a server can run.
type Setting struct {
	Command func(locale.Language) chat.Command
	Run     Action
	Suggest func(*Call) []chat.Choice
	Show    func(*Call) (string, error) // its lines of /settings show
}

// Ladder is a contest's leaderboard, ordered by Record.Rating.
type Ladder struct {
	Game                 string                       // as in /leaderboard game
	Choice               locale.Message               // that option's label
	Contest              func(*Call) (Contest, error) // the one that is running
	Title, Empty, Legend locale.Message
	Row                  locale.Message // may use Place, Name, Mention, Rating, Wins and Losses
	Placed               locale.Message // the caller's own line; may use the same
	Unplaced             locale.Message
}

// Clock is what to do with the matches of one kind when nobody is playing them.
type Clock struct {
	kind                         Kind
	scheduled                    bool
	blank                        func() Document
	fallDue, forget, channelGone func(*Call, Document) error
}

// pointer is a *T that is a Snapshot.
type pointer[T any] interface {
	*T
	Document
}

// NewClock takes two moves, after each of which the match is saved. FallDue is made at Facts.Due, and must move that
// on or end the match. Forget must end the match, or take the call's sender out of it.
func NewClock[T any, P pointer[T]](fallDue, forget func(*Call, P) error) Clock {
	return Clock{kind: P(new(T)).Kind(), blank: func() Document { return P(new(T)) }, fallDue: move(fallDue), forget: move(forget)}
}

// NewSchedule is NewClock for what happens at a time of day, and is no game. Arrive is made at Facts.Scheduled, or as
// soon after as the bot is up, and must move that on or clear it. ChannelGone is made when a notice finds no channel.
// Such a match names nobody, and its notices give way to those of games.
func NewSchedule[T any, P pointer[T]](arrive, channelGone func(*Call, P) error) Clock {
	return Clock{kind: P(new(T)).Kind(), scheduled: true, blank: func() Document { return P(new(T)) }, fallDue: move(arrive), channelGone: move(channelGone)}
}

func move[P Document](typed func(*Call, P) error) func(*Call, Document) error {
	return func(c *Call, s Document) error { return typed(c, s.(P)) }
}
