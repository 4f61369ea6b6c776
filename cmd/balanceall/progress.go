package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// unknownTotal shows a spinner in place of a bar.
const unknownTotal = -1

// showProgress is showBar for the laboratory's work on so many monsters.
func (s *study) showProgress(doing string, monsters int) (hide func()) {
	return s.showBar(monsters, func() (int64, string) {
		done, fights := s.lab.Progress()
		if fights == 0 {
			return done, doing
		}
		return done, fmt.Sprintf("%s, %d fights", doing, fights)
	})
}

// showBar follows some work on standard error, if that is a terminal, until hide is
// called. A run that ends at once shows nothing.
func (s *study) showBar(total int, progress func() (done int64, doing string)) (hide func()) {
	if file, ok := s.err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func() {}
	}
	bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(s.err), progressbar.OptionSetWidth(24),
		progressbar.OptionSetPredictTime(false), progressbar.OptionSetSpinnerChangeInterval(0))
	over := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		// A terminal that cannot be drawn on is no reason to stop the work.
		for tick := time.Tick(200 * time.Millisecond); ; {
			select {
			case <-over:
				_ = bar.Clear()
				return
			case <-tick:
			}
			done, doing := progress()
			_ = bar.Set64(done)
			bar.Describe(doing)
		}
	})
	return func() {
		close(over)
		drawing.Wait()
	}
}
