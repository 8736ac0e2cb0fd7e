package daily

import (
	"cmp"
	"errors"
	"time"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// crownRole is the role that the bot made for a server's champion. It is stored under the server's ID.
type crownRole struct {
	play.Header
	Role string `json:"role,omitempty"`
	// Holder is stored before the role is given and cleared after it is taken, so a crash never loses track of them.
	Holder string `json:"holder,omitempty"`
	// HasStrayHolder is set if Discord refused to take the role from someone who was forgotten. Their ID is gone, so
	// only deleting the role can take it from them.
	HasStrayHolder bool `json:"has_stray_holder,omitempty"`
	// CreatingSince is set while a request to make the role may have worked without its answer being stored.
	CreatingSince time.Time     `json:"creating_since,omitzero"`
	Refused       chat.Obstacle `json:"trouble,omitempty"` // why Discord refused the last change
}

func (*crownRole) Kind() play.Kind { return "daily-role" }
func (*crownRole) Validate() error { return nil }

func (r *crownRole) Metadata() play.Metadata {
	if r.Holder == "" {
		return play.Metadata{}
	}
	return play.Metadata{Players: []string{r.Holder}}
}

// roleJob brings a server's role in line with its latest post.
type roleJob struct {
	play.Job
	server *server
	role   crownRole // as it was last read or stored
}

// Work implements play.Worker. The job's Subject, if any, is a forgotten person who may still have the role.
func (s *server) Work(job play.Job) error {
	j := &roleJob{Job: job, server: s}
	err := j.move()
	if errors.Is(err, chat.ErrRoleGone) {
		err = j.replaceDeletedRole()
	}
	obstacle, refused := errors.AsType[chat.Obstacle](err)
	if err != nil && !refused {
		return err
	}
	if obstacle == j.role.Refused {
		return nil
	}
	return j.store(func(r *crownRole) { r.Refused = obstacle })
}

func (j *roleJob) move() error {
	var champion play.Record
	err := j.Update(func(c *play.Call) error {
		stored, err := play.LoadOrNew[crownRole](c, j.server.ID)
		if err != nil {
			return err
		}
		j.role = *stored
		champion, err = j.server.roleWinner(c)
		return err
	})
	if err != nil {
		return err
	}
	if err := j.takeFromForgotten(); err != nil {
		return err
	}
	if j.server.Crown && j.role.Role == "" {
		if err := j.create(); err != nil {
			return err
		}
	}
	if j.role.Holder != champion.Player.ID {
		if err := j.takeFrom(j.role.Holder); err != nil {
			return err
		}
		if err := j.storeHolder(&champion); err != nil {
			return err
		}
	}
	if champion.Player.ID == "" {
		return nil
	}
	_, err = j.send(chat.RoleChange{Action: chat.GiveRole, Person: champion.Player})
	return err
}

// roleWinner is whoever has the crown on the latest post. It is an empty record if the role should be nobody's.
func (s *server) roleWinner(c *play.Call) (play.Record, error) {
	if !s.Crown {
		return play.Record{}, nil
	}
	return championOf(c, s.Posted-1)
}

// storeHolder looks the champion up again, so that it never stores someone who has used /forget in the meantime.
func (j *roleJob) storeHolder(champion *play.Record) error {
	return j.Update(func(c *play.Call) (err error) {
		*champion, err = j.server.roleWinner(c)
		if err == nil && champion.Stored {
			_, err = c.ConfirmRecord(dayContest(j.server.Posted-1), *champion)
		}
		if err != nil {
			return err
		}
		return j.stage(c, func(r *crownRole) { r.Holder = champion.Player.ID })
	})
}

// takeFromForgotten returns chat.ErrRoleGone if it had to delete the role.
func (j *roleJob) takeFromForgotten() error {
	if j.role.HasStrayHolder {
		_, err := j.send(chat.RoleChange{Action: chat.DeleteRole})
		return cmp.Or[error](err, chat.ErrRoleGone)
	}
	err := j.takeFrom(j.Subject)
	if _, refused := errors.AsType[chat.Obstacle](err); refused {
		return cmp.Or(j.store(func(r *crownRole) { r.HasStrayHolder = true }), err)
	}
	return err
}

func (j *roleJob) takeFrom(person string) error {
	if person == "" || j.role.Role == "" {
		return nil
	}
	_, err := j.send(chat.RoleChange{Action: chat.TakeRole, Person: chat.Person{ID: person}})
	return err
}

func (j *roleJob) create() error {
	triedSince := j.role.CreatingSince
	var name string
	err := j.Update(func(c *play.Call) error {
		name = j.server.language(c).Say("daily.role_name")
		return j.stage(c, func(r *crownRole) {
			if r.CreatingSince.IsZero() {
				r.CreatingSince = c.Now
			}
		})
	})
	if err != nil {
		return err
	}
	id, err := j.send(chat.RoleChange{Action: chat.CreateRole, Name: name, Colour: view.DailyColour, TriedSince: triedSince})
	switch {
	case errors.Is(err, chat.ErrUnanswered):
		return err
	case err != nil: // Discord made no role, so restore the time of the earlier try.
		if storeErr := j.store(func(r *crownRole) { r.CreatingSince = triedSince }); storeErr != nil {
			return storeErr
		}
		return err
	}
	return j.store(func(r *crownRole) {
		r.Role = id
		r.CreatingSince = time.Time{}
	})
}

func (j *roleJob) replaceDeletedRole() error {
	err := j.store(func(r *crownRole) {
		r.Role = ""
		r.Holder = ""
		r.HasStrayHolder = false
	})
	if err != nil {
		return err
	}
	return j.move()
}

func (j *roleJob) send(change chat.RoleChange) (id string, err error) {
	change.Guild = j.server.ID
	change.Role = j.role.Role
	return j.Send(chat.Notice{Role: &change})
}

func (j *roleJob) store(change func(*crownRole)) error {
	return j.Update(func(c *play.Call) error { return j.stage(c, change) })
}

func (j *roleJob) stage(c *play.Call, change func(*crownRole)) error {
	r, err := play.LoadOrNew[crownRole](c, j.server.ID)
	if err != nil {
		return err
	}
	change(r)
	c.Save(r)
	j.role = *r
	return nil
}

// updateRole queues a job if the server has the role turned on, or if Discord refused to take it back.
func (s *server) updateRole(c *play.Call) error {
	if !s.Crown {
		r, err := play.LoadOrNew[crownRole](c, s.ID)
		if err != nil || r.Refused == "" {
			return err
		}
	}
	c.QueueJob(s, "")
	return nil
}

// releaseRoles takes a person who is being forgotten out of the roles that they hold, and queues the jobs that take those back.
func releaseRoles(c *play.Call, person string) error {
	roles, err := play.LoadByPerson[crownRole](c, person)
	if err != nil {
		return err
	}
	for _, r := range roles {
		s, err := serverOf(c, r.ID)
		if err != nil {
			return err
		}
		r.Holder = ""
		c.Save(r)
		c.QueueJob(s, person)
	}
	return nil
}

// roleStatus is the role's line of /settings show.
func (s *server) roleStatus(c *play.Call) (string, error) {
	r, err := play.LoadOrNew[crownRole](c, s.ID)
	if err != nil {
		return "", err
	}
	var status locale.Message
	switch {
	case r.Refused == chat.ErrNoPermission:
		status = "daily.role_no_permission"
	case r.Refused == chat.ErrTooManyRoles:
		status = "daily.role_too_many"
	case r.Refused == chat.ErrNeedsTwoFactor:
		status = "daily.role_two_factor"
	case r.Refused != "":
		status = "daily.role_refused"
	case s.Crown:
		status = "daily.role_on"
	default:
		status = "daily.role_off"
	}
	return c.Reader.Say(status), nil
}
