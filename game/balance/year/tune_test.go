package year_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance/year"
)

func TestTune(t *testing.T) {
	seeds, _ := strconv.Atoi(os.Getenv("SEEDS"))
	for _, name := range strings.Fields(os.Getenv("CASTS")) {
		for _, hs := range strings.Fields(os.Getenv("HABITS")) {
			hb, _ := strconv.Atoi(hs)
			cast := withHabit(casts[name], year.Habit(hb))
			rs := make([]*year.Result, seeds)
			var wg sync.WaitGroup
			t0 := time.Now()
			for s := range seeds {
				wg.Go(func() {
					rs[s], _ = year.Play(t.Context(), content.Shipped(), year.Plan{Cast: cast, Days: 400, Seed: uint64(s)})
				})
			}
			wg.Wait()
			m := func(f func(r *year.Result, g year.Figures) float64) string {
				sum, lo, hi := 0.0, 1e18, -1e18
				for _, r := range rs {
					v := f(r, r.Figures())
					sum, lo, hi = sum+v, min(lo, v), max(hi, v)
				}
				return fmt.Sprintf("%.1f(%.0f-%.0f)", sum/float64(seeds), lo, hi)
			}
			type R = *year.Result
			type F = year.Figures
			fmt.Println(name, hs, time.Since(t0).Round(time.Millisecond), "boss", m(func(r R, f F) float64 { return float64(f.LateBosses) }), "won", m(func(r R, f F) float64 { return f.LateBossWinPercent }),
				"fall", m(func(r R, f F) float64 { return f.FallPercent }), "other", m(func(r R, f F) float64 { return f.OtherWinPercent }),
				"d200", m(func(r R, f F) float64 { return float64(r.Days[199].Danger) }), "d400", m(func(r R, f F) float64 { return float64(r.Days[399].Danger) }),
				"1stboss", m(func(r R, f F) float64 { return float64(f.FirstBossDay) }), "per", m(func(r R, f F) float64 { return f.DaysPerBoss }), "L50", m(func(r R, f F) float64 { return float64(f.LastLevelDay) }))
			fmt.Println("    first", m(func(r R, f F) float64 { return f.LongestWaitForAFirst }), "uniq", m(func(r R, f F) float64 { return f.LongestWaitForAUnique }), "bld", m(func(r R, f F) float64 { return f.DaysPerBuilding }),
				"road", m(func(r R, f F) float64 { return f.SoonestRoadRepeat }), "top", m(func(r R, f F) float64 { return f.TopAwardPercent }), "named", m(func(r R, f F) float64 { return f.RegularsNamedPercent }), "none", m(func(r R, f F) float64 { return float64(f.WithoutAnAward) }),
				"purse", m(func(r R, f F) float64 { return f.FullestPurseDays }), "nonews", m(func(r R, f F) float64 { return f.CardsWithoutNewsPercent }), "m/post", m(func(r R, f F) float64 { return f.MessagesPerPost }),
				"last", m(func(r R, f F) float64 { return float64(r.Heroes[len(r.Heroes)-1].Level) }), "epics", m(func(r R, f F) float64 { return float64(r.Days[199].EpicItems) }))
			if name == "six" {
				fmt.Println("    sticker35", m(func(r R, f F) float64 { return r.Heroes[3].MediaPercentAt35[game.KindSticker] }), "audio35", m(func(r R, f F) float64 { return r.Heroes[4].MediaPercentAt35[game.KindAudio] }), "text35", m(func(r R, f F) float64 { return r.Heroes[1].MediaPercentAt35[game.KindText] }), "stickerEnd", m(func(r R, f F) float64 { return r.Heroes[3].Gear.MediaPercent[game.KindSticker] }), rs[0].Heroes[1].Ledger)
			}
		}
	}
}
