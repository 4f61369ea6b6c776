package content

import "testing"

func TestShippedContentHasNoProblem(t *testing.T) {
	_, problems := ShippedTables().Catalogue()
	for _, line := range append(problems.Errors, problems.Warnings...) {
		t.Error(line)
	}
}
