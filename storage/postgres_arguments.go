package storage

import (
	"context"
	"fmt"
	"reflect"

	"github.com/jackc/pgx/v5"
)

// postgresArguments converts arguments to types that the driver sends alike in
// all its modes, and refuses any other. In the modes exec and simple_protocol it
// sees only the Go type: it would send a named integer as what its String method
// returns, and bytes as hex even to a TEXT column.
func postgresArguments(args []any) ([]any, error) {
	plain := make([]any, len(args))
	for i, arg := range args {
		switch arg.(type) {
		case nil, int64, float64, string, []int64, []string, [][]byte:
			plain[i] = arg
			continue
		}
		switch value := reflect.ValueOf(arg); {
		case value.CanInt():
			plain[i] = value.Int()
		case value.CanUint():
			plain[i] = value.Uint()
		case value.CanFloat():
			plain[i] = value.Float()
		case value.Kind() == reflect.String:
			plain[i] = value.String()
		case value.Kind() == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8:
			plain[i] = blobArgument{value.Bytes()}
		default:
			return nil, fmt.Errorf("parameter $%d is a %T, and not an integer, a float, a string or a []byte", i+1, arg)
		}
	}
	return plain, nil
}

// blobArgument is bytes that only a BYTEA parameter accepts. SQL that gives bytes
// to a TEXT column therefore fails in any test, not just behind a pooler.
type blobArgument struct{ bytes []byte }

// BytesValue implements pgtype.BytesValuer.
func (b blobArgument) BytesValue() ([]byte, error) { return b.bytes, nil }

func registerBlob(_ context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterDefaultPgType(blobArgument{}, "bytea")
	return nil
}
