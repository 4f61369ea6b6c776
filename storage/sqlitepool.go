package storage

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// maxStatements bounds the prepared statements that one connection keeps.
const maxStatements = 256

// sqlitePool lends out connections that keep their prepared statements, which
// those of database/sql do not do from one transaction to the next.
type sqlitePool struct {
	db *sql.DB
	// idle has a place for each connection; nil stands for one not yet opened.
	idle  chan *sqliteConn
	close func() error
}

type sqliteConn struct {
	conn       *sql.Conn
	statements map[string]*sql.Stmt
}

func newSQLitePool(dsn string, size int) (*sqlitePool, error) {
	db, err := sql.Open("sqlite", dsn)
	if err != nil {
		return nil, err
	}
	db.SetMaxIdleConns(0) // So that a connection that is given up is really closed.
	p := &sqlitePool{db: db, idle: make(chan *sqliteConn, size)}
	for range size {
		p.idle <- nil
	}
	p.close = sync.OnceValue(func() error {
		for range size {
			if c := <-p.idle; c != nil {
				c.close()
			}
		}
		close(p.idle)
		return db.Close()
	})
	return p, nil
}

// take waits for a connection, which the caller must give back.
func (p *sqlitePool) take(ctx context.Context) (*sqliteConn, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case c, open := <-p.idle:
		if !open {
			return nil, errors.New("the database is closed")
		}
		if c != nil {
			return c, nil
		}
	}
	conn, err := p.db.Conn(ctx)
	if err != nil {
		p.idle <- nil
		return nil, err
	}
	return &sqliteConn{conn: conn, statements: map[string]*sql.Stmt{}}, nil
}

// give takes a connection back. One in an unknown state is closed.
func (p *sqlitePool) give(c *sqliteConn, sound bool) {
	if !sound {
		c.close()
		c = nil
	}
	p.idle <- c
}

func (c *sqliteConn) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement, ok := c.statements[query]; ok {
		return statement, nil
	}
	if len(c.statements) == maxStatements {
		c.forgetStatements()
	}
	statement, err := c.conn.PrepareContext(ctx, query)
	if err == nil {
		c.statements[query] = statement
	}
	return statement, err
}

func (c *sqliteConn) forgetStatements() {
	for _, statement := range c.statements {
		_ = statement.Close() // It can only repeat the statement's last error.
	}
	clear(c.statements)
}

func (c *sqliteConn) close() {
	c.forgetStatements()
	_ = c.conn.Close() // What was committed is on disk already.
}
