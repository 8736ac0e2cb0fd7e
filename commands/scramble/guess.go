package scramble

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/commands/view"
	words "parlor/games/scramble"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

func typedGuess(c *play.Call) (chat.Reply, error) {
	r, err := channelsRace(c)
	switch {
	case errors.Is(err, play.ErrNotFound):
		return chat.Reply{}, c.Refuse("scramble.no_race")
	case err != nil:
		return chat.Reply{}, err
	}
	text, err := readGuess(c, r, c.Text("word", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	switch err := admit(c, r, text); {
	case err != nil:
		return chat.Reply{}, err
	case r.owesWord():
		return show(c, r), nil
	case r.over():
		return chat.Reply{}, afterTheEnd(c, r, text)
	}
	return guess(c, r, text)
}

func answeredGuess(c *play.Call, r *race) (chat.Reply, error) {
	text, err := readGuess(c, r, c.Answer)
	if err != nil {
		return chat.Reply{}, err
	}
	return guess(c, r, text)
}

// guess tries a word on the open round.
func guess(c *play.Call, r *race, text string) (chat.Reply, error) {
	judgement := r.lexicon().Judge(r.latest().Word, text)
	switch {
	case r.hasSolved(c.From.ID) && r.owesHint(c):
		return showHint(c, r), nil
	case r.hasSolved(c.From.ID):
		return chat.Reply{}, play.Refusal{Text: chat.Lines(c.Reader.Say("scramble.already_solved"), timeLeft(c.Reader, r))}
	case judgement.Verdict == words.Right && r.Party:
		return solve(c, r)
	case judgement.Verdict == words.Right:
		r.latest().Answer = judgement.Word
		r.latest().Taker = c.From
		r.closeRound(c.Now, c.Random)
		return show(c, r), recordRound(c, r, c.From)
	case judgement.Verdict == words.NoLetters:
		return chat.Reply{}, tryAgain(c, r, c.Reader.Say("scramble.no_letters"))
	}
	if err := checkNotLate(c, r, text); err != nil {
		return chat.Reply{}, err
	}
	if r.owesHint(c) {
		reply := showHint(c, r)
		reply.Text = chat.Lines(reply.Text, r.Language.Say("scramble.still_open"))
		return reply, nil
	}
	return chat.Reply{}, wrong(c, r, judgement)
}

// channelsRace loads the race that runs in the channel, or else the one that ended last.
func channelsRace(c *play.Call) (*race, error) {
	r, err := play.LoadRunning[race](c)
	if errors.Is(err, play.ErrNotFound) {
		return play.LoadLast[race](c)
	}
	return r, err
}

// pressedRace loads the race that a button belongs to, running or not.
func pressedRace(c *play.Call) (*race, error) {
	r, err := play.Load[race](c, c.Press.Key)
	if errors.Is(err, play.ErrNotFound) || err == nil && r.Place.Channel != c.Place.Channel {
		return nil, c.Refuse("scramble.race_over")
	}
	return r, err
}

// admit notes who has guessed, if there is a guess. It refuses a move in a running race that the other players would
// not see; the answers to a party's open round are private anyway.
func admit(c *play.Call, r *race, guess string) error {
	if err := c.RequireVisibleMove(); err != nil && !r.over() && (!r.Party || r.owesWord()) {
		return err
	}
	if guess == "" {
		return nil
	}
	return noteRival(c, r)
}

// inRound wraps the action of a button or dialog, so that it works only while its round is open.
func inRound(act func(*play.Call, *race) (chat.Reply, error)) play.Action {
	return func(c *play.Call) (chat.Reply, error) {
		r, err := pressedRace(c)
		number := c.Press.Numbers[0]
		switch {
		case err != nil:
			return chat.Reply{}, err
		case number < 1 || number > len(r.Rounds):
			return chat.Reply{}, c.Unknown()
		}
		switch err := admit(c, r, c.Answer); {
		case err != nil:
			return chat.Reply{}, err
		case r.owesWord():
			return show(c, r), nil
		case number <= r.closed():
			return chat.Reply{}, tooLate(c, r, number)
		}
		return act(c, r)
	}
}

// longestGuess is in characters. It leaves room for accents that are typed apart and for spaces between letters.
const longestGuess = 40

// readGuess refuses text that is no attempt at a word.
func readGuess(c *play.Call, r *race, typed string) (string, error) {
	text, spelled := chat.ReadGuess(typed)
	switch {
	case text == "":
		return "", tryAgain(c, r, c.Reader.Say("scramble.no_letters"))
	case !spelled:
		return "", tryAgain(c, r, c.Reader.Say("scramble.markup"))
	case utf8.RuneCountInString(text) > longestGuess:
		return "", tryAgain(c, r, c.Reader.Say("scramble.too_long", locale.With{"Most": strconv.Itoa(longestWord)}))
	}
	return text, nil
}

// wrong answers a wrong guess. It never repeats the guess, which may be offensive.
func wrong(c *play.Call, r *race, judgement words.Judgement) error {
	l := c.Reader
	letters := locale.With{"Extra": letterList(l, judgement.Extra), "Missing": letterList(l, judgement.Missing)}
	var fault locale.Message
	switch {
	case judgement.Verdict == words.NotAWord:
		fault = "scramble.not_a_word"
	case len(judgement.Missing) == 0:
		fault = "scramble.letters_extra"
	case len(judgement.Extra) == 0:
		fault = "scramble.letters_missing"
	default:
		fault = "scramble.letters_differ"
	}
	return tryAgain(c, r, chat.Lines(l.Say(fault, letters), puzzle(l, r, r.latest().Letters)))
}

// tryAgain refuses a guess, with a button for the next one while the race runs.
func tryAgain(c *play.Call, r *race, why string) play.Refusal {
	reply := privately(c, why)
	if !r.over() {
		reply.Buttons = [][]chat.Button{{guessButton(c.Reader, r)}}
	}
	return play.Refusal(reply)
}

// privately is a reply for the sender alone, in Scramble's colour.
func privately(c *play.Call, text string) chat.Reply {
	reply := view.Embed(c.Request, view.ScrambleColour, text)
	reply.Private = true
	return reply
}

func letterList(l locale.Language, letters []string) string {
	var names []string
	for _, letter := range letters {
		names = append(names, chat.Escape(strings.ToUpper(letter)))
	}
	return l.And(names...)
}

// checkNotLate refuses the answer to a closed round. During a first round, it checks the rounds of the previous race.
func checkNotLate(c *play.Call, r *race, text string) error {
	past := r
	if r.closed() == 0 {
		var err error
		if past, err = play.LoadLast[race](c); errors.Is(err, play.ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
	}
	number := past.solvedBy(text, past.closed())
	if number > 0 {
		return asItStands(c, r, lateness(c, past, number))
	}
	return nil
}

// afterTheEnd answers a guess at a finished race. It describes the round that the guess solves, or else the last round.
func afterTheEnd(c *play.Call, r *race, text string) error {
	return tooLate(c, r, cmp.Or(r.solvedBy(text, r.closed()), r.closed()))
}

func tooLate(c *play.Call, r *race, number int) error {
	return asItStands(c, r, lateness(c, r, number))
}

// lateness says how a closed round went.
func lateness(c *play.Call, r *race, number int) string {
	past := r.Rounds[number-1]
	var outcome locale.Message
	switch {
	case r.Party || past.Taker.ID == "":
		outcome = "scramble.late_closed"
	case past.Taker.ID == c.From.ID:
		outcome = "scramble.late_yours"
	default:
		outcome = "scramble.late_taken"
	}
	return c.Reader.Say(outcome, locale.With{"Name": past.Taker.SafeName(), "Round": strconv.Itoa(number), "Word": past.solution()})
}

// asItStands refuses with the open round or the final scores, and their buttons, since the race's message may be buried or deleted.
func asItStands(c *play.Call, r *race, why string) play.Refusal {
	l := c.Reader
	if r.over() {
		reply := privately(c, chat.Lines(why, l.Say("scramble.race_over"), finalScores(l, r, "")))
		reply.Buttons = finalButtons(l, r)
		return play.Refusal(reply)
	}
	open := chat.Lines(why, puzzle(l, r, r.latest().Letters), timeLeft(l, r))
	reply := privately(c, chat.Paragraphs(open, standings(l, r, "")))
	reply.Buttons = roundButtons(l, r)
	return play.Refusal(reply)
}

// askForGuess repeats the letters in the dialog, which covers the board.
func askForGuess(c *play.Call, r *race) (chat.Reply, error) {
	if r.owesHint(c) {
		return showHint(c, r), nil
	}
	return chat.Reply{Dialog: &chat.Dialog{
		ID:    chat.ButtonID("scramble:answer", r.ID, len(r.Rounds)),
		Title: c.Reader.Say("scramble.dialog_title", progress(r)),
		Label: c.Reader.Say("scramble.dialog_label", locale.With{"Letters": view.PlainTiles(r.latest().Letters)}),
	}}, nil
}

// shuffleTries bounds the search for an order other than the board's, in case the letters have no other.
const shuffleTries = 20

func shuffle(c *play.Call, r *race) (chat.Reply, error) {
	if r.owesHint(c) {
		return showHint(c, r), nil
	}
	open := r.latest()
	letters := open.Letters
	for try := 0; try < shuffleTries && letters == open.Letters; try++ {
		letters = r.lexicon().Shuffle(open.Word, c.Random)
	}
	reply := privately(c, puzzle(c.Reader, r, letters))
	reply.Buttons = [][]chat.Button{{guessButton(c.Reader, r)}}
	return reply, nil
}
