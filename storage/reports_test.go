package storage_test

import (
	"reflect"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestLastReport(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		latest := &storage.BalanceReport{
			MadeAt: time.UnixMilli(2000), Version: 3, Digest: "abc", Strays: []string{"wolf"},
			Findings: []storage.Finding{{Measure: "hits", Fights: 40, Real: 30.5, Predicted: 22, Margin: 1.5, Gap: true}},
		}
		mustWrite(t, db, func(tx *storage.Tx) error {
			if none, err := tx.LastReport(t.Context()); none != nil || err != nil {
				t.Errorf("before any report, got %+v and %v", none, err)
			}
			for _, r := range []*storage.BalanceReport{latest, {MadeAt: time.UnixMilli(1000)}} {
				if err := tx.AddReport(t.Context(), r); err != nil {
					return err
				}
			}
			got, err := tx.LastReport(t.Context())
			if !reflect.DeepEqual(got, latest) {
				t.Errorf("got %+v, want %+v", got, latest)
			}
			return err
		})
	})
}

func TestOnlyTheLatestProposalsWait(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		want := &storage.Proposal{Digest: "abc", Scales: []game.Rescaling{{Type: "wolf", HP: 1.5, Attack: 0.5, OldHP: 1, OldAttack: 2}}}
		ids := make([]int64, 25)
		mustWrite(t, db, func(tx *storage.Tx) (err error) {
			for i := range ids {
				if ids[i], err = tx.AddProposal(t.Context(), want); err != nil {
					return err
				}
			}
			for i, id := range ids {
				if got, err := tx.Proposal(t.Context(), id); err != nil || reflect.DeepEqual(got, want) != (i >= 5) {
					t.Errorf("proposal %d of 25 is %+v, with error %v", i+1, got, err)
				}
			}
			return nil
		})
	})
}
