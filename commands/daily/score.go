package daily

import (
	"fmt"
	"time"
)

// score is the result of a finished day. More points are better, and then less time.
type score struct {
	points int
	timed  bool // A day that was begun before Parlor measured time has none, and ranks after those that have.
	took   time.Duration
}

// ratingsPerPoint is how many ratings each number of points has: one for no time, and one for each millisecond of over 11 days.
const ratingsPerPoint = 1_000_000_000

// rating is the score as one number, for ranking a day's records.
func (s score) rating() int {
	rating := s.points * ratingsPerPoint
	if s.timed {
		rating += max(1, ratingsPerPoint-1-int(s.took.Milliseconds()))
	}
	return rating
}

func scoreOfRating(rating int) score {
	speed := rating % ratingsPerPoint
	if speed == 0 {
		return score{points: rating / ratingsPerPoint}
	}
	return score{points: rating / ratingsPerPoint, timed: true, took: time.Duration(ratingsPerPoint-1-speed) * time.Millisecond}
}

// String reads like "7/9 · 4:12".
func (s score) String() string {
	seconds := int(s.took.Seconds())
	switch {
	case !s.timed:
		return fmt.Sprintf("%d/%d", s.points, mostPoints)
	case s.took < time.Hour:
		return fmt.Sprintf("%d/%d · %d:%02d", s.points, mostPoints, seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d/%d · %d:%02d:%02d", s.points, mostPoints, seconds/3600, seconds/60%60, seconds%60)
}
