package storage

import "context"

// PictureID returns the messenger's id for the picture with that digest, or "".
func (db *DB) PictureID(ctx context.Context, digest string) (id string, err error) {
	err = ignoreAbsence(db.queryRow(ctx, `SELECT file_id FROM pictures WHERE digest = $1`, digest).Scan(&id))
	return id, failed("find a picture", err)
}

// SavePictureID remembers the messenger's id for a picture.
func (tx *Tx) SavePictureID(ctx context.Context, digest, id string) error {
	_, err := tx.exec(ctx, `INSERT INTO pictures (digest, file_id) VALUES ($1, $2)
		ON CONFLICT (digest) DO UPDATE SET file_id = excluded.file_id`, digest, id)
	return failed("remember a picture", err)
}
