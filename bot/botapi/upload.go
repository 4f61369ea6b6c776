package botapi

import (
	"bytes"
	"image"
	_ "image/jpeg" // a format of photos
	_ "image/png"  // a format of photos
	"strings"
)

// Telegram's limits on what a bot uploads.
const (
	maxDocumentBytes = 50 << 20
	maxPhotoBytes    = 10 << 20
	maxPhotoSides    = 10_000 // width plus height
	maxPhotoAspect   = 20
)

// readFile gives m, a photo or a document, the file that the request uploads or
// names by its id. The server fetches no address.
func (s *Server) readFile(r *request, m *Message) error {
	field := string(m.Kind)
	file, uploaded := r.files[strings.TrimPrefix(r.params[field], "attach://")]
	if !uploaded {
		file, uploaded = r.files[field]
	}
	switch {
	case uploaded:
		if err := checkUpload(m.Kind, file.Data); err != nil {
			return err
		}
		s.files.uploads++
		m.fileID = s.files.add(m.Kind, file, s.nextSerial())
	case r.params[field] == "":
		return violation("there is no " + field + " in the request")
	default:
		stored, found := s.files.find(r.params[field])
		if !found {
			return badRequest("wrong file identifier/HTTP URL specified")
		}
		if stored.kind != m.Kind {
			return violation("type of file mismatch")
		}
		file, m.fileID = stored.File, stored.id
	}
	if m.Kind == Photo {
		m.Image, m.File = file.Data, File{}
	} else {
		m.Image, m.File = nil, file
	}
	return nil
}

func checkUpload(kind Kind, data []byte) error {
	switch {
	case len(data) == 0:
		return violation("file must be non-empty")
	case kind == Document && len(data) > maxDocumentBytes:
		return violation("file is too big")
	case kind == Document:
		return nil
	case len(data) > maxPhotoBytes:
		return violation("file is too big for a photo")
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return violation("IMAGE_PROCESS_FAILED")
	}
	w, h := size.Width, size.Height
	if w+h > maxPhotoSides || max(w, h) > maxPhotoAspect*min(w, h) {
		return violation("PHOTO_INVALID_DIMENSIONS")
	}
	return nil
}
