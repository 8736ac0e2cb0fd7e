package engine

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// prepared is a querier that parses each statement once, which pgx does by itself and SQLite's driver does not.
// It ignores cancellation: these statements are short, and watching a context costs the driver a goroutine for each.
type prepared struct {
	on interface {
		PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	}
	mu         sync.Mutex
	statements map[string]*sql.Stmt
}

func (p *prepared) statement(query string) (*sql.Stmt, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if statement := p.statements[query]; statement != nil {
		return statement, nil
	}
	statement, err := p.on.PrepareContext(context.Background(), query)
	if err == nil {
		if p.statements == nil {
			p.statements = map[string]*sql.Stmt{}
		}
		p.statements[query] = statement
	}
	return statement, err
}

func (p *prepared) ExecContext(_ context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := p.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

func (p *prepared) QueryContext(_ context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

func (p *prepared) close() (err error) {
	for _, statement := range p.statements {
		err = errors.Join(err, statement.Close())
	}
	return err
}
