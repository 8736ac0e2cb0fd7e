package sqlstore

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

// These kinds have tables of their own, which a replica that knows only the first schema reads too.
// It takes every row of games for Chips, so all other kinds go in matches.
const (
	chipsKind  play.Kind = "chips"
	drawKind   play.Kind = "table"
	searchKind play.Kind = "search"
)

// table is what differs between the tables that hold matches.
type table struct {
	name string
	// These are SQL expressions over a row. The last says whether it holds its channel.
	kind, owner, expires, turnBegan, holds string

	save func(ctx context.Context, tx engine.Querier, match play.Match) error
	// hide takes a row out of play under another ID. It is locked already.
	hide func(ctx context.Context, tx engine.Querier, match play.Match, hiddenID string, now time.Time) error
}

func tableOf(kind play.Kind) table {
	if kind == drawKind || kind == searchKind {
		return solosTable()
	}
	return timedTableOf(kind)
}

// timedTableOf is for look-ups by channel or clock. Solos have neither, so such a look-up finds none of them in matches.
func timedTableOf(kind play.Kind) table {
	if kind == chipsKind {
		return gamesTable()
	}
	return matchesTable()
}

// selectWhere is a query for scanMatch.
func (t table) selectWhere(condition string) string {
	return `SELECT ` + t.kind + `, id, revision, language, ` + t.owner + `, ` + t.turnBegan + `, ` + t.expires +
		`, message, format, snapshot FROM ` + t.name + ` WHERE ` + condition
}

// selectKind is selectWhere among the kind in $1.
func (t table) selectKind(condition string) string {
	return t.selectWhere(t.kind + ` = $1 AND ` + condition)
}

// update changes the row whose kind and ID are $1 and $2, if it meets a condition.
func (t table) update(assignments, condition string) string {
	return `UPDATE ` + t.name + ` SET ` + assignments + ` WHERE ` + t.kind + ` = $1 AND id = $2 AND ` + condition
}

func scanMatch(row engine.Row) (m play.Match, err error) {
	var (
		owner          sql.NullString
		began, expires sql.NullInt64
	)
	err = row.Scan(&m.Kind, &m.ID, &m.Revision, &m.Language, &owner, &began, &expires, &m.Message, &m.Format, &m.Snapshot)
	if err != nil || m.Revision < 1 {
		return scanDamaged(row)
	}
	m.Owner, m.TurnBegan, m.Expires = owner.String, timeOf(began), timeOf(expires)
	return m, nil
}

// scanDamaged reads only what it takes to set a row aside. SQLite lets any column hold any type.
func scanDamaged(row engine.Row) (m play.Match, err error) {
	var revision, rest any
	err = row.Scan(&m.Kind, &m.ID, &revision, &rest, &rest, &rest, &rest, &rest, &rest, &rest)
	if whole, is := revision.(int64); is {
		m.Revision = int(whole)
	}
	return m, err
}

// people maps everyone whom a match names, beside its owner, to whether they are seated.
func people(m play.Match) map[string]bool {
	named := map[string]bool{}
	if m.Starter != "" && m.Running() {
		named[m.Starter] = false
	}
	for _, player := range m.Players {
		named[player] = true
	}
	return named
}

// relinks reports whether saving a match has to write its people.
func relinks(m play.Match) bool {
	return m.Revision == 0 || m.PeopleChanged || !m.Running() && m.Starter != "" && !slices.Contains(m.Players, m.Starter)
}
