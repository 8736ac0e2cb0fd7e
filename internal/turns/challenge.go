package turns

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// A challenge is a game that one person, its starter, sets up for another. Nobody can use challenges to pester someone:
// after two of them have ended unanswered within pesterWindow, that starter's challenges no longer ping that person.
const (
	pesterWindow = time.Hour
	// The pings come back once the person moves in one of the starter's games, or silenceLength after the last unanswered one.
	silenceLength = 30 * 24 * time.Hour
)

// Challenge returns a refusal if the sender may not challenge one of the people, who may include the sender and HAL.
// Otherwise it returns the value for Match.Unpinged.
func Challenge(c *play.Call, people ...chat.Person) (unpinged []string, err error) {
	for _, person := range people {
		if person.Bot || person.ID == c.From.ID {
			continue
		}
		if err := c.RequireAudience(); err != nil {
			return nil, err
		}
		prefs, err := play.LoadOrNew[preferences](c, person.ID)
		if err != nil {
			return nil, err
		}
		if prefs.NoChallenges {
			return nil, c.Refuse("core.no_challenges", locale.With{"Name": person.SafeName()})
		}
		ignored, err := loadIgnored(c, c.From.ID, person.ID)
		if err != nil {
			return nil, err
		}
		if ignored.Silenced {
			unpinged = append(unpinged, person.ID)
		}
	}
	return unpinged, nil
}

// Unanswered notes that a starter's challenge has ended, and that the given people never moved in it.
func Unanswered(c *play.Call, starter string, people ...chat.Person) error {
	for _, person := range people {
		if starter == "" || starter == person.ID || person.Bot {
			continue
		}
		ignored, err := loadIgnored(c, starter, person.ID)
		if err != nil {
			return err
		}
		if ignored.exists() {
			ignored.Silenced = true
			ignored.Expires = c.Now.Add(silenceLength)
		} else {
			ignored.Starter = starter
			ignored.Person = person.ID
			ignored.Expires = c.Now.Add(pesterWindow)
		}
		c.Save(ignored)
	}
	return nil
}

// Answered notes that the sender has made their first move in a starter's challenge. Earlier unanswered ones no longer count.
func Answered(c *play.Call, starter string) error {
	if starter == "" || starter == c.From.ID {
		return nil
	}
	ignored, err := loadIgnored(c, starter, c.From.ID)
	if err != nil {
		return err
	}
	if ignored.exists() {
		ignored.Expires = c.Now
		c.Save(ignored)
	}
	return nil
}

// AllowChallenges stages whether others may challenge the sender, in every game and every server.
func AllowChallenges(c *play.Call, allow bool) error {
	prefs, err := play.LoadOrNew[preferences](c, c.From.ID)
	if err != nil {
		return err
	}
	prefs.Owner = c.From.ID
	prefs.NoChallenges = !allow
	c.Save(prefs)
	return nil
}

// preferences is stored under a person's ID.
type preferences struct {
	play.Header
	NoChallenges bool `json:"no_challenges,omitempty"`
}

func (*preferences) Kind() play.Kind         { return "preferences" }
func (*preferences) Validate() error         { return nil }
func (*preferences) Metadata() play.Metadata { return play.Metadata{} }

// ignoredChallenges records that a person did not answer a starter's last challenge. It is stored under both their IDs.
type ignoredChallenges struct {
	play.Header
	Starter  string `json:"starter"`
	Person   string `json:"person"`
	Silenced bool   `json:"silenced,omitempty"` // They did not answer the one before either.
}

func (*ignoredChallenges) Kind() play.Kind { return "ignored-challenges" }
func (*ignoredChallenges) Validate() error { return nil }
func (i *ignoredChallenges) Metadata() play.Metadata {
	return play.Metadata{Players: []string{i.Starter, i.Person}}
}

// exists reports whether loadIgnored found a stored document.
func (i *ignoredChallenges) exists() bool { return i.Person != "" }

func loadIgnored(c *play.Call, starter, person string) (*ignoredChallenges, error) {
	return play.LoadOrNew[ignoredChallenges](c, starter+"/"+person)
}
