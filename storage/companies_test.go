package storage_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"slovoboy/game/league"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestEveryFieldOfACompanyIsStored(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		want := specimens[league.Company]()[0]
		want.Form = -12.3
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.SaveCompany(t.Context(), want) })
		got := fetch(t, db, func(tx *storage.Tx) ([]league.Company, error) {
			return tx.Companies(t.Context(), []league.ID{want.ID, 1})
		})
		expectSame(t, "companies", got, []league.Company{*want})
	})
}

func TestTheIndexFindsRivalsAsNearAsAFullSearchDoes(t *testing.T) {
	const week = 100
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		dice, all := rand.New(rand.NewPCG(1, 1)), make([]league.Company, 200)
		mustWrite(t, db, func(tx *storage.Tx) error {
			for i := range all {
				all[i] = league.Company{ID: league.ID(i + 1), Week: week - 3 + dice.Int64N(5), Form: float64(dice.IntN(60) - 10)}
				if err := tx.SaveCompany(t.Context(), &all[i]); err != nil {
					return err
				}
			}
			return nil
		})
		for i, asker := range all[:30] {
			distances := func(companies []league.Company) (steps []float64) {
				table := league.Table{Week: week, Form: asker.Form}
				table.Invite(companies)
				for _, rival := range table.Rivals {
					steps = append(steps, math.Abs(rival.Form-asker.Form))
				}
				return steps
			}
			near := fetch(t, db, func(tx *storage.Tx) ([]league.Company, error) {
				return tx.CompaniesNear(t.Context(), asker.ID, week, asker.Form)
			})
			expectSame(t, "distances", distances(near), distances(slices.Delete(slices.Clone(all), i, i+1)))
		}
	})
}
