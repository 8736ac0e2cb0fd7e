package daily

import (
	"slices"
	"strings"

	"parlor/commands/view"
	"parlor/games/anagram"
	"parlor/games/daily"
	"parlor/games/scramble"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// wordAttempt is a person's attempt at the day's word.
type wordAttempt struct {
	tries
	Wrong []string `json:"wrong,omitempty"`
}

// dropStaleGuesses forgets guesses at a word that an upgrade has replaced. An attempt that has ended keeps its points.
func (p *progress) dropStaleGuesses() {
	if len(p.Word.Wrong) == 0 {
		return
	}
	word := p.Day.Word(string(p.Language))
	if word.Judge(word.Answer, p.Word.Wrong[0]).Verdict != scramble.OtherLetters {
		return
	}
	p.Word.Wrong = nil
	if !p.Word.ended() {
		p.Word = wordAttempt{}
	}
}

func (v visit) word() daily.Word { return v.Day.Word(string(v.Language)) }

// guessing reports whether the word has been shown and is still open. A button can outlive that, as after /forget.
func (v visit) guessing() bool { return v.Language != "" && !v.ended(wordPuzzle) }

func (v visit) askForGuess() (chat.Reply, error) {
	if !v.guessing() {
		return v.play(wordPuzzle, noChange)
	}
	// A phone's dialog hides the message, so it repeats the letters.
	letters := locale.With{"Letters": view.PlainTiles(v.word().Tiles())}
	return chat.Reply{Dialog: &chat.Dialog{
		ID:    v.id(answerDialog, v.Word.Lost),
		Title: v.Reader.Say("daily.word_dialog_title"),
		Label: v.Reader.Say("daily.word_dialog_label", letters),
	}}, nil
}

func (v visit) guess() error {
	text, spelled := chat.ReadGuess(v.Answer)
	if !spelled {
		return v.Refuse("daily.word_markup")
	}
	p := v.word()
	judged := p.Judge(p.Answer, text)
	switch judged.Verdict {
	case scramble.Right:
		v.Word.Solved = true
	case scramble.NotAWord:
		repeated := slices.ContainsFunc(v.Word.Wrong, func(earlier string) bool { return bare(earlier) == bare(text) })
		// A dialog that was sent twice carries an older count of tries. It is ignored, not refused.
		dialogIsCurrent := v.Press.Numbers[1] == v.Word.Lost
		if !repeated {
			v.Word.Wrong = append(v.Word.Wrong, onTiles(text, p.Answer))
			v.Word.Lost++
		} else if dialogIsCurrent {
			return v.Refuse("daily.word_repeated")
		}
	case scramble.NoLetters:
		return v.Refuse("daily.word_no_letters", locale.With{"Letters": view.Tiles(p.Tiles())})
	case scramble.OtherLetters:
		return play.Refusal{Text: chat.Lines(
			v.Reader.Say("daily.word_other_letters", locale.With{"Letters": view.Tiles(p.Tiles())}), difference(v.Reader, judged))}
	}
	return nil
}

// onTiles spells a guess with the accents that the tiles have, so that a typed ñ stays one.
func onTiles(guess, answer string) string {
	c := anagram.Compare(guess, answer)
	if c.Verdict == anagram.Anagrams && !c.AccentsDiffer {
		return scramble.Tiled(guess)
	}
	return bare(guess)
}

// bare reduces a guess to its plain letters, so that it is the same however it was typed.
func bare(guess string) string {
	var text strings.Builder
	for _, letter := range anagram.BareLetters(guess) {
		text.WriteString(string(letter))
	}
	return text.String()
}

// difference names the letters that a near miss has too many and too few.
func difference(l locale.Language, judged scramble.Judgement) string {
	const near = 8 // bytes, since one letter may be of any length
	name := func(id locale.Message, letters []string) string {
		if len(letters) == 0 {
			return ""
		}
		return l.Say(id, locale.With{"Letters": chat.Escape(strings.ToUpper(strings.Join(letters, ", ")))})
	}
	if len(strings.Join(judged.Extra, "")) > near {
		return ""
	}
	return chat.Lines(name("daily.word_extra", judged.Extra), name("daily.word_unused", judged.Missing))
}

func (v visit) giveUp() error {
	v.Word.GaveUp = true
	return nil
}

func (v visit) shuffle() (chat.Reply, error) {
	if !v.guessing() {
		return v.play(wordPuzzle, noChange)
	}
	p := v.word()
	s := v.wordScreen()
	s.position = view.LargeTiles(p.Shuffle(p.Answer, v.Random))
	return v.frame(wordPuzzle, s)
}

func (v visit) wordScreen() screen {
	l := v.Reader
	p := v.word()
	s := screen{position: view.LargeTiles(p.Tiles()), task: l.Say("daily.word_task")}
	for _, guess := range v.Word.Wrong {
		s.tried = append(s.tried, l.Say("daily.word_wrong", locale.With{"Guess": chat.Escape(guess)}))
	}
	earned := len(v.Word.Wrong)
	if earned > 0 {
		s.task = l.Say("daily.word_begins", locale.With{"Letters": strings.ToUpper(p.Opening(earned))})
	}
	if v.ended(wordPuzzle) {
		s.answer = wordAnswer(l, p)
	}
	s.buttons = []chat.Button{
		primary(v.button(guessButton, view.GuessEmoji, "daily.button_guess")),
		v.button(shuffleButton, view.ShuffleEmoji, "daily.button_shuffle"),
		v.button(giveUpButton, "🏳️", "daily.button_give_up"),
	}
	return s
}

func wordAnswer(l locale.Language, p daily.Word) string {
	var also string
	others := p.AlsoRight(p.Answer, p.Answer)
	if len(others) > 0 {
		also = l.Say("daily.word_also", locale.With{"Words": l.And(others...)})
	}
	return chat.Lines(l.Say("daily.word_was", locale.With{"Word": p.Answer}), also, wordTip(l, p.Why()))
}

func wordTip(l locale.Language, foothold daily.Foothold) string {
	return l.Say([...]locale.Message{
		daily.Compound:        "daily.word_why_compound",
		daily.RootAndAffix:    "daily.word_why_root",
		daily.CommonEnding:    "daily.word_why_ending",
		daily.CommonBeginning: "daily.word_why_beginning",
		daily.Cluster:         "daily.word_why_pair",
		daily.DoubleLetter:    "daily.word_why_double",
		daily.Syllables:       "daily.word_why_syllables",
		daily.Consonants:      "daily.word_why_consonants",
	}[foothold.Kind], locale.With{"Letters": strings.ToUpper(foothold.Letters), "Second": strings.ToUpper(foothold.Second), "Example": foothold.Example})
}
