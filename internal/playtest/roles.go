package playtest

import (
	"slices"
	"strconv"

	"parlor/internal/chat"
)

// Roles stands in for a server's roles.
type Roles struct {
	// Holders has the holders of each role that exists. A test deletes a role by deleting its key.
	Holders map[string][]string
	// Fail, if set, is called after a change has been made. Its error is returned in place of the change's answer.
	Fail func(chat.RoleChange) error
	// Refuse, if set, is the answer to every change, and none is made.
	Refuse error

	made int
}

func (r *Roles) change(change chat.RoleChange) (id string, err error) {
	if r.Refuse != nil {
		return "", r.Refuse
	}
	if r.Holders == nil {
		r.Holders = map[string][]string{}
	}
	holders, exists := r.Holders[change.Role]
	others := slices.DeleteFunc(holders, func(holder string) bool { return holder == change.Person.ID })
	switch {
	case change.Action == chat.CreateRole:
		if change.TriedSince.IsZero() || r.made == 0 {
			r.made++
		}
		id = "role-" + strconv.Itoa(r.made)
		r.Holders[id] = nil
	case !exists:
		return "", chat.ErrRoleGone
	case change.Action == chat.DeleteRole:
		delete(r.Holders, change.Role)
	case change.Action == chat.GiveRole:
		r.Holders[change.Role] = append(others, change.Person.ID)
	default:
		r.Holders[change.Role] = others
	}
	if r.Fail != nil {
		err = r.Fail(change)
	}
	return id, err
}
