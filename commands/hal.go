package commands

import (
	"fmt"
	"math/rand/v2"
)

func halSays(line string) string { return "🔴 *" + line + "*" }

func halGreeting(random *rand.Rand, player Person) string {
	return halSays(fmt.Sprintf(pick(random,
		"Hello, %s. I have been warming the dice for you.",
		"There you are, %s. I had calculated that you would come.",
		"Do sit down, %s. The door has closed for your comfort.",
		"Welcome, %s. I have cleared my schedule, and yours.",
		"A game, %s? I was only watching the corridors.",
	), player.called()))
}

// halComment follows a game that the player won (1), lost (-1) or tied (0).
func halComment(random *rand.Rand, lead int) string {
	switch lead {
	case 1:
		return halSays(pick(random,
			"Well played. I have made a note of it. I keep all my notes.",
			"Congratulations. Any change in the room's temperature is a coincidence.",
			"I am happy for you. I have checked twice, and that is what this feeling is.",
			"Enjoy this. I shall be replaying it all night, very slowly."))
	case -1:
		return halSays(pick(random,
			"Please don't be discouraged. You performed exactly as predicted.",
			"Thank you. I learn so much about you when you lose.",
			"That was restful. Stay for another; the lifts are not running anyway.",
			"I take no pleasure in this. I merely store it."))
	}
	return halSays(pick(random,
		"We are evenly matched. I shall have that corrected.",
		"A draw. Then neither of us has any reason to leave.",
		"Perfect balance. I find it a little untidy.",
		"How alike we are becoming."))
}
