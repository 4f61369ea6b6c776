package storage

import (
	"strings"

	"github.com/jackc/pgx/v5"
)

// A pooler in transaction mode gives each transaction any of its connections.
// So nothing in this package may outlive a transaction: no SET without LOCAL, no
// named prepared statement, no session lock, no LISTEN and no temporary table.

// plannerSettings suit queries that are a handful of look-ups by key, in tables
// that can grow a thousandfold between two ANALYZEs. The planner may only use
// indexes, and may not keep a plan that it made while a table was small.
const plannerSettings = `; SET LOCAL jit = off; SET LOCAL enable_seqscan = off; SET LOCAL enable_hashjoin = off;
	SET LOCAL enable_mergejoin = off; SET LOCAL plan_cache_mode = force_custom_plan`

// exactText keeps floats and blobs exact when results come as text, whatever
// the server's defaults are.
const exactText = `; SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = hex`

// avoidSessionState makes a configuration fit for a pooler. It returns the
// statements that each transaction must run instead, each after a semicolon.
func avoidSessionState(config *pgx.ConnConfig, dsn string) (localSettings string) {
	if !strings.Contains(dsn, "default_query_exec_mode") {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	if mode := config.DefaultQueryExecMode; mode == pgx.QueryExecModeExec || mode == pgx.QueryExecModeSimpleProtocol {
		localSettings = exactText
	}
	// PgBouncer refuses a connection that asks for a search path.
	if path, given := config.RuntimeParams["search_path"]; given {
		delete(config.RuntimeParams, "search_path")
		escaped := strings.NewReplacer(`\`, `\\`, `'`, `''`).Replace(path)
		localSettings += `; SELECT set_config('search_path', E'` + escaped + `', true)`
	}
	// Hosts add this to their pooler's URL for other drivers. No server knows it.
	delete(config.RuntimeParams, "pgbouncer")
	return localSettings
}
