// Package elo rates players by their results. Who they are and where ratings are kept is the caller's.
package elo

import (
	"cmp"
	"math"
)

// Start is the rating of a new player.
const Start = 1000

// k is the most that one game can move a rating.
const k = 32

// Gain is what a rating gains from one opponent's in a game of so many players. The lead is above 0 for a win, and below for a loss.
func Gain(rating, opponent, lead, players int) int {
	expected := 1 / (1 + math.Pow(10, float64(opponent-rating)/400))
	actual := float64(1+cmp.Compare(lead, 0)) / 2
	return int(math.Round(k * (actual - expected) / float64(players-1)))
}
