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
	return []helpTopic{{"chips", helpChips}, {"dice", helpDice}, {"anagram", helpAnagram}}
}

const helpOverview = `**Chips**: take turns at a pile. Open with up to half of it, then take up to twice the last take. End with an even number to win.
´/chips start @alice @bob´ starts a game; ´/chips open´ offers one to anyone
´/chips take 3´ moves, as the buttons do; ´/chips status´ posts the board again
´/chips resign´ gives up; ´/chips stop´ ends a game without a result

**Dice poker**: five dice each against HAL; the better hand takes the round.
´/dice´ plays five rounds

**Anagrams**
´/anagram melon lemon´ checks two words

´/help chips´, ´/help dice´ and ´/help anagram´ say more.`

const helpChips = `**Chips**
Take turns to take chips from a pile. The opening take is from 1 up to half the pile. Each later take is from 1 up to twice the last. When the pile is empty, whoever holds an even number has won.

´/chips start @alice @bob chips:23´ starts a game, in that order
´/chips open´ offers a table to anyone
´/chips take 3´ moves; so do the buttons
´/chips status´ posts the board again
´/chips resign´ gives up
´/chips stop´ ends the game without a result (Manage Messages, or its starter until all have moved)

An illegal number is a strike, and five in a row forfeit. Until everyone has moved, you can decline at no cost. A channel or thread holds one game.`

const helpDice = `**Dice poker**
You and HAL throw five dice. The better hand takes the round, and most rounds take the game.
Low to high: nothing, one pair, two pairs, three of a kind, full house, four of a kind, five of a kind. There are no straights, and equal ranks tie whatever their faces.

´/dice´ plays five rounds at once; ´/dice rounds:15´ is the longest game`

const helpAnagram = `**Anagrams**
´/anagram melon lemon´ checks two words
´/anagram text:dormitory other:dirty room´ checks two phrases
Only letters and digits count, in any case and any script. Accents matter, and nothing is its own anagram.`
