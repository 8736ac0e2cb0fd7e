package turns

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const (
	// Two challenges that end unanswered within pesterWindow silence their starter's next.
	pesterWindow = time.Hour
	// A silence is forgotten when its starter has let the person be for this long.
	keepSilence = 30 * 24 * time.Hour
)

// Challenge checks that the sender may challenge some people, who may include themselves and HAL.
// It returns those whom nothing from this game may ping until they have moved in it.
func Challenge(c *play.Call, people ...chat.Person) (unpinged []string, err error) {
	for _, person := range people {
		if person.Bot || person.ID == c.From.ID {
			continue
		}
		if err := c.NeedAudience(); err != nil {
			return nil, err
		}
		wishes, err := play.LoadOrNew[preferences](c, person.ID)
		if err != nil {
			return nil, err
		}
		if wishes.NoChallenges {
			return nil, c.Refuse("core.no_challenges", locale.With{"Name": person.SafeName()})
		}
		ignored, err := ignoredBy(c, c.From.ID, person.ID)
		if err != nil {
			return nil, err
		}
		if ignored.Silenced {
			unpinged = append(unpinged, person.ID)
		}
	}
	return unpinged, nil
}

// Unanswered notes that a starter's challenge has ended without some people having moved in it.
func Unanswered(c *play.Call, starter string, people ...chat.Person) error {
	for _, person := range people {
		if starter == "" || starter == person.ID || person.Bot {
			continue
		}
		ignored, err := ignoredBy(c, starter, person.ID)
		if err != nil {
			return err
		}
		ignored.Silenced = ignored.counts()
		ignored.Starter, ignored.Person, ignored.Expires = starter, person.ID, c.Now.Add(pesterWindow)
		if ignored.Silenced {
			ignored.Expires = c.Now.Add(keepSilence)
		}
		c.Save(ignored)
	}
	return nil
}

// Answered notes the sender's first move in a starter's challenge, which clears the slate between them.
func Answered(c *play.Call, starter string) error {
	if starter == "" || starter == c.From.ID {
		return nil
	}
	ignored, err := ignoredBy(c, starter, c.From.ID)
	if err == nil && ignored.counts() {
		ignored.Expires = c.Now
		c.Save(ignored)
	}
	return err
}

// AllowChallenges stages whether others may challenge the sender, in every game and server.
func AllowChallenges(c *play.Call, allow bool) error {
	wishes, err := play.LoadOrNew[preferences](c, c.From.ID)
	if err != nil {
		return err
	}
	wishes.Owner, wishes.NoChallenges = c.From.ID, !allow
	c.Save(wishes)
	return nil
}

// preferences are one person's, under their ID.
type preferences struct {
	play.Header
	NoChallenges bool `json:"no_challenges,omitempty"`
}

func (*preferences) Kind() play.Kind         { return "preferences" }
func (*preferences) Validate() error         { return nil }
func (*preferences) Metadata() play.Metadata { return play.Metadata{} }

// ignoredChallenges exists while a person's last challenge from a starter went unanswered, and that still counts.
type ignoredChallenges struct {
	play.Header
	Starter  string `json:"starter"`
	Person   string `json:"person"`
	Silenced bool   `json:"silenced,omitempty"`
}

func (*ignoredChallenges) Kind() play.Kind { return "ignored-challenges" }
func (*ignoredChallenges) Validate() error { return nil }
func (i *ignoredChallenges) Metadata() play.Metadata {
	return play.Metadata{Players: []string{i.Starter, i.Person}}
}

// counts reports whether it was found, and is not a blank.
func (i *ignoredChallenges) counts() bool { return i.Person != "" }

func ignoredBy(c *play.Call, starter, person string) (*ignoredChallenges, error) {
	return play.LoadOrNew[ignoredChallenges](c, starter+"/"+person)
}
