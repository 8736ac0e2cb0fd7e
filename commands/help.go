package commands

import (
	"context"
	"strings"
)

type helpTopic struct{ name, text string }

func helpCommand() Command {
	topic := Option{Name: "topic", Description: "One subject in full"}
	for _, t := range helpTopics() {
		topic.Choices = append(topic.Choices, Choice{t.name, Value{Text: t.name}})
	}
	return Command{Name: "help", Description: "The rules, and examples of every command", Options: []Option{topic}, run: (*Handler).help}
}

func (h *Handler) help(_ context.Context, r Request) (Reply, error) {
	text := helpOverview
	for _, topic := range helpTopics() {
		if topic.name == r.text("topic", "") {
			text = topic.text
		}
	}
	// Go's raw strings cannot hold a backtick, so the pages write code between ´ marks.
	return Reply{Text: strings.ReplaceAll(text, "´", "`"), Private: true}, nil
}

func helpTopics() []helpTopic {
	return []helpTopic{{"chips", helpChips}, {"dice", helpDice}, {"anagram", helpAnagram}, {"records", helpRecords}}
}

const helpOverview = `**Chips**: take turns at a pile. Open with up to half of it, then take up to twice the last take. End with an even number to win.
´/chips start @alice @bob´ starts a game; ´/chips open´ offers one to anyone
´/chips take 3´ moves, as the buttons do; ´/chips status´ posts the board again
´/chips resign´ gives up; ´/chips stop´ ends a game without a result
Name me as a player to face HAL, and ask for a ´/chips hint´. Afterwards, try ´/chips review´.

**Dice poker**: five dice each against HAL; the better hand takes the round.
´/dice´ plays five rounds on luck; ´/dice mode:draw´ lets you reroll

**Anagrams**
´/anagram melon lemon´ checks two words; ´/anagram dormitory´ searches

**Records**
´/stats´ and ´/leaderboard´ show who is ahead; ´/forget´ erases you

´/help chips´, ´/help dice´, ´/help anagram´ and ´/help records´ say more.`

const helpChips = `**Chips**
Take turns to take chips from a pile. The opening take is from 1 up to half the pile. Each later take is from 1 up to twice the last. When the pile is empty, whoever holds an even number has won.

´/chips start @alice @bob chips:23´ starts a game, in that order
´/chips open´ offers a table to anyone
´/chips take 3´ moves; so do the buttons
´/chips status´ posts the board again
´/chips resign´ gives up
´/chips stop´ ends the game without a result (Manage Messages, or its starter until all have moved)
´/chips hint´ names a winning move, against HAL
´/chips review´ charts the last two-player game here

**Options**
´rule´: ´even´; ´last-wins´ (take the last chip; the opening may take all but one); ´last-loses´ (avoid it); ´most´ (hold more)
´chips´: from 3 to a million, and odd under ´even´ and ´most´
´clock´: 30 seconds to a day for each move. You get one reminder; at the deadline you forfeit.
´level´: name me as a player to face HAL, at ´easy´, ´normal´ or ´perfect´
´player3´: three play for the only odd holding or, if all are odd, the one that differs mod 3. The pile is 7, 13, 19, …

An illegal number is a strike, and five in a row forfeit. Until everyone has moved, you can decline at no cost. A channel or thread holds one game.`

const helpDice = `**Dice poker**
You and HAL throw five dice. The better hand takes the round, and most rounds take the game.
Low to high: nothing, one pair, two pairs, three of a kind, full house, four of a kind, five of a kind. There are no straights, and equal ranks tie whatever their faces.

´/dice´ plays five rounds at once; ´/dice rounds:15´ is the longest game
´/dice mode:draw´ is the game of skill. Both hands are open, and each side may reroll any of its dice once. You take turns to choose first. HAL weighs all 32 choices, and tells you when you missed your best. A table lapses after an idle hour.`

const helpAnagram = `**Anagrams**
´/anagram melon lemon´ checks two words
´/anagram text:dormitory other:dirty room´ checks two phrases
Only letters and digits count, in any case and any script. Accents matter, and nothing is its own anagram.

´/anagram dormitory´ finds English anagrams of up to 40 letters, best first
´/anagram text:dirty room max_words:2´ searches two words as a phrase, for results of at most two words (1 to 6; default 4)
´/anagram text:astronomers include:moon exclude:arrest´ steers the search`

const helpRecords = `**Records**
´/stats´ shows your wins, losses and Elo rating in this server; ´/stats @bob´ shows theirs
´/leaderboard´ shows the top ten and your place
´/forget´ erases all that I have stored about you, in every server

Only Chips between people is rated, starting from 1000. A game counts once every player has moved. Its moves are kept for 30 days.`
