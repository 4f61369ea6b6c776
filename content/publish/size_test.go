package publish

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnOversizedTableIsRefusedAndTheGamePlaysOn(t *testing.T) {
	eachDesk(t, func(d *desk) {
		version := d.start("").Version
		d.sql(fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
			INSERT INTO runtime_config (key, value) SELECT 'trait.' || i, 'str=1' FROM n`, maxTableRows))
		for name, result := range map[string]Result{"start": d.start(""), "reload": d.reload(""), "undo": d.update(undo)} {
			if len(result.Refused) != 1 || !strings.Contains(result.Refused[0], "table runtime_config") || result.Version != version {
				d.Errorf("%s: got %+v, want one refusal and version %d", name, result, version)
			}
		}
		d.sql(`DELETE FROM runtime_config WHERE value = 'str=1'`)
		if result := d.reload(""); len(result.Refused) > 0 || result.Published {
			d.Errorf("with the rows removed: got %+v, want the tables as they were", result)
		}
	})
}
