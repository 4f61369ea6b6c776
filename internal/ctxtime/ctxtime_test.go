package ctxtime

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestASleepOutlastsItsContextByTheGrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		longer, stop := Outlive(ctx, 3*time.Second)
		defer stop()
		began := time.Now()
		if !Sleep(ctx, time.Second) || Sleep(longer, time.Hour) || time.Since(began) != 5*time.Second {
			t.Errorf("the waits took %v", time.Since(began))
		}
	})
}
