package publish

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"slovoboy/content"
	"slovoboy/storage"
)

// Files are an export on its way back.
type Files struct {
	content.Export
	// Warnings are those of reading them.
	Warnings []string
	// Folder is where they were read from, and is empty for any other source.
	Folder string
	// Sender tells one copy of a workbook from another: it is its whole path, or a person in the chat.
	Sender string
	// Add has their rows added to the tables, which then lose none.
	Add bool
	// Replace has them taken as if they named no version.
	Replace bool
	// Language, if it is set, is all that there is.
	Language *LanguageEdit
	// unattended is true if nobody sees the changes before they are published.
	unattended bool
}

// Arrival is files with all that the database knows of them.
type Arrival struct {
	Files
	Current content.State
	// Playing is the version in play. Only [Receive] sets it, and digest.
	Playing content.Tables
	digest  string
	version int64
	// history is nil if the files replace their tables.
	history *content.History
	// receiptName is empty if there is nothing to remember the files by.
	receiptName string
	// unknown is true if the files name a version that this database never had.
	unknown bool
	refusal error
}

// Plan is what an import would do.
type Plan struct {
	Result
	Before, Next content.State
	receipt      storage.Receipt
}

// receive finds the files' history. The transaction is nil where there is no database.
func (d *draft) receive(ctx context.Context, tx *storage.Tx, files Files) (Arrival, error) {
	a := Arrival{Files: files, Current: d.state(), version: d.current.ID}
	origin, err := files.Origin()
	if err != nil && !files.Replace {
		a.refusal = err
	}
	if origin == nil {
		return a, nil
	}
	a.Add = a.Add || origin.Pack != "" // A pack is never the whole of its tables.
	if files.Folder != "" {
		files.Sender = folderName(files.Folder)
	}
	a.receiptName = digest(origin.ID + files.Sender)
	if files.Replace {
		return a, nil
	}
	known, sent, err := recall(ctx, tx, origin, a.receiptName)
	history := &content.History{Exported: origin.State, Sent: sent, SameFile: files.Folder != ""}
	switch {
	case origin.Pack != "" && d.tables.OfPack(origin.Pack) == nil: // It is being brought back, or to another game.
	case known && (sent == nil || !files.unattended):
		a.history = history
	case sent != nil:
		// Only what has changed since the last import counts. A stranger has no other past
		// here, and an unattended file must not repeat an edit that was undone.
		history.Exported = content.State{Tables: slices.Concat(sent.Tables, origin.State.Tables), Notes: sent.Notes}
		a.history = history
	default:
		a.unknown = true
	}
	return a, err
}

// recall reports whether an export is from this database's past, and returns what its sender last sent, or nil.
func recall(ctx context.Context, tx *storage.Tx, origin *content.Origin, receiptName string) (known bool, sent *content.State, err error) {
	if tx == nil {
		return origin.Database == "", nil, nil
	}
	receipt, err := tx.Receipt(ctx, receiptName)
	if err != nil {
		return false, nil, err
	}
	if receipt.Sent != "" {
		if err := json.Unmarshal([]byte(receipt.Sent), &sent); err != nil {
			return false, nil, fmt.Errorf("the record of the file's last import is damaged: %w; edit a new export", err)
		}
	}
	if origin.Database != tx.DatabaseID() {
		return origin.Database == "", sent, nil
	}
	// After a restore, the export may be later than all that the database has seen.
	versions, err := tx.ContentVersions(ctx)
	if i := slices.IndexFunc(versions, func(v storage.DatedVersion) bool { return v.ID == origin.Version }); i >= 0 {
		return versions[i].Digest == origin.Digest, sent, err
	}
	pruned := len(versions) > 0 && origin.Version < versions[0].ID
	return pruned || origin.Version == 0, sent, err
}

// Plan merges the files into the current content, and checks the outcome.
func (a Arrival) Plan() Plan {
	if a.Language != nil {
		return a.languagePlan()
	}
	plan := a.merge()
	if len(plan.Refused) == 0 && plan.check(plan.Next.Tables) {
		plan.Changes = content.Compare(a.Current.Tables, plan.Next.Tables)
		plan.Overwrites = a.Version == "" && !a.Replace &&
			slices.ContainsFunc(plan.Changes, func(c content.TableChange) bool { return len(c.Changed)+len(c.Removed) > 0 })
		plan.Warnings = append(content.Shrinkage(a.Current.Tables, plan.Changes), plan.Warnings...)
	}
	return plan
}

// Adding returns the plan that deletes nothing, if the files look like an addition: as sent
// they delete many rows or are refused, and as an addition they pass and change something.
func (a Arrival) Adding(asSent Plan) (plan Plan, offered bool) {
	if a.Add || a.Language != nil || len(asSent.Refused) == 0 && len(content.Shrinkage(a.Current.Tables, asSent.Changes)) == 0 {
		return Plan{}, false
	}
	a.Add = true
	plan = a.Plan()
	return plan, len(plan.Changes) > 0
}

func (a Arrival) merge() Plan {
	plan := Plan{Before: a.Current, Next: a.Current, Result: Result{Version: a.version, Warnings: slices.Clone(a.Warnings)}}
	if a.refusal != nil {
		plan.Refused = []string{a.refusal.Error()}
		return plan
	}
	sent := content.State{Tables: a.Tables, Notes: a.Notes()}
	if a.history != nil {
		merged := a.Apply(a.Current, *a.history, !a.Add)
		plan.Next, plan.Refused, sent = merged.State, merged.Conflicts, merged.Sent
		plan.Warnings = append(plan.Warnings, merged.Warnings...)
	} else {
		plan.Next = a.Overwrite(a.Current, !a.Add)
	}
	if a.unknown {
		plan.Warnings = append(plan.Warnings, "the file is from another database, or from a version that this one never had, "+
			"so every difference counts as an edit; to keep what was changed here, edit a new export")
	}
	plan.Refused = append(plan.Refused, plan.Next.Notes.Problems()...)
	if a.receiptName != "" {
		text, _ := json.Marshal(sent) // Any strings can be encoded.
		plan.receipt = storage.Receipt{Name: a.receiptName, Sent: string(text)}
	}
	return plan
}
