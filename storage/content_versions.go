package storage

import (
	"context"
	"time"
)

// keptVersions is how many published versions of content are remembered.
const keptVersions = 48

// ContentVersion names a published version. The zero value stands for none.
type ContentVersion struct {
	// Parent is the version that was current when this one was published.
	ID, Parent int64
	// Digest tells its tables from any others, which ID does not after a
	// rollback or a restore.
	Digest string
	// PastDigest is that of the [PastSnapshot], which differs when a version is played
	// a second time. Only [Tx.CurrentContent] sets it.
	PastDigest string
}

// PastSnapshot names the snapshot of the rows that have been deleted or renamed.
const PastSnapshot = "past"

// LockContent makes other writers of content wait for the transaction's end.
// Checking content takes long, so this transaction may be slower than others.
func (tx *Tx) LockContent(ctx context.Context) error {
	if err := tx.allowSlowWork(ctx); err != nil {
		return err
	}
	_, err := tx.exec(ctx, `
		INSERT INTO content_current AS c (id, version) VALUES (1, 0) ON CONFLICT (id) DO UPDATE SET version = c.version`)
	return failed("lock the content", err)
}

// CurrentContent returns the version in play. It is three look-ups by key.
func (tx *Tx) CurrentContent(ctx context.Context) (ContentVersion, error) {
	var v ContentVersion
	err := tx.queryRow(ctx, `
		SELECT id, parent, digest, COALESCE((SELECT s.digest FROM content_snapshots AS s WHERE s.name = $1), '')
		FROM content_versions WHERE id = (SELECT version FROM content_current WHERE id = 1)`, PastSnapshot).
		Scan(&v.ID, &v.Parent, &v.Digest, &v.PastDigest)
	return v, failed("read the content's version", ignoreAbsence(err))
}

// PublishedContent returns a version's tables, or "" if it is not remembered.
func (tx *Tx) PublishedContent(ctx context.Context, id int64) (tables string, err error) {
	err = tx.queryRow(ctx, `SELECT tables FROM content_versions WHERE id = $1`, id).Scan(&tables)
	return tables, failed("read published content", ignoreAbsence(err))
}

// PublishContent adds a version, puts it in play and forgets the oldest. The
// caller holds [Tx.LockContent].
func (tx *Tx) PublishContent(ctx context.Context, digest, tables string) (id int64, err error) {
	if id, err = tx.KeepContent(ctx, digest, tables); err != nil {
		return 0, err
	}
	return id, tx.SetCurrentContent(ctx, id)
}

// KeepContent is [Tx.PublishContent] for a version that is not to be played.
func (tx *Tx) KeepContent(ctx context.Context, digest, tables string) (id int64, err error) {
	const current = `(SELECT version FROM content_current WHERE id = 1)`
	err = tx.queryRow(ctx, `
		INSERT INTO content_versions (id, parent, digest, tables, made_at)
		VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM content_versions), `+current+`, $1, $2, $3)
		RETURNING id`, digest, tables, time.Now().UnixMilli()).Scan(&id)
	if err == nil {
		_, err = tx.exec(ctx, `DELETE FROM content_versions WHERE id <= $1 AND id <> `+current, id-keptVersions)
	}
	return id, failed("store a version of the content", err)
}

// DatedVersion is a version with the time it was made, which is zero if it is not known.
type DatedVersion struct {
	ContentVersion
	MadeAt time.Time
}

// ContentVersions lists those that are remembered, the latest first.
func (tx *Tx) ContentVersions(ctx context.Context) (versions []DatedVersion, err error) {
	columns, err := tx.readableColumns(ctx, ContentTable{Name: "content_versions", Columns: []ContentColumn{{Name: "made_at"}}})
	if err != nil || columns == nil {
		return nil, err
	}
	err = tx.query(ctx, `SELECT id, parent, digest, COALESCE(`+columns[0]+`, 0) FROM content_versions ORDER BY id DESC`, func(r row) error {
		var v DatedVersion
		var madeAt int64
		err := r.Scan(&v.ID, &v.Parent, &v.Digest, &madeAt)
		if madeAt != 0 {
			v.MadeAt = time.UnixMilli(madeAt)
		}
		versions = append(versions, v)
		return err
	})
	return versions, failed("list the content's versions", err)
}

// SetCurrentContent puts a version in play. The caller holds [Tx.LockContent].
func (tx *Tx) SetCurrentContent(ctx context.Context, id int64) error {
	_, err := tx.exec(ctx, `UPDATE content_current SET version = $1 WHERE id = 1`, id)
	return failed("set the content's version", err)
}

// ContentSnapshot remembers rows as they came from a release or from a file, so
// that later edits can be told from them.
type ContentSnapshot struct {
	// Folder and Digest are those of the file.
	Folder, Digest string
	Tables         string
}

// ContentSnapshot returns the snapshot of that name, or the zero value.
func (tx *Tx) ContentSnapshot(ctx context.Context, name string) (ContentSnapshot, error) {
	var s ContentSnapshot
	err := tx.queryRow(ctx, `SELECT folder, digest, tables FROM content_snapshots WHERE name = $1`, name).
		Scan(&s.Folder, &s.Digest, &s.Tables)
	return s, failed("read the content's history", ignoreAbsence(err))
}

// SaveContentSnapshot stores a snapshot in place of any of that name.
func (tx *Tx) SaveContentSnapshot(ctx context.Context, name string, s ContentSnapshot) error {
	_, err := tx.exec(ctx, `
		INSERT INTO content_snapshots (name, folder, digest, tables) VALUES ($1, $2, $3, $4)
		ON CONFLICT (name) DO UPDATE SET folder = excluded.folder, digest = excluded.digest, tables = excluded.tables`,
		name, s.Folder, s.Digest, s.Tables)
	return failed("save the content's history", err)
}
