package botapi

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// maxDownloadBytes is the largest file that getFile gives to a bot. People can
// send larger ones.
const maxDownloadBytes = 20 << 20

// File is an attachment. Its Data must not be changed.
type File struct {
	Name string
	Data []byte
}

type storedFile struct {
	File
	id   string
	kind Kind
	// linked is set once getFile has been called, before which there is no download.
	linked bool
}

// fileStore holds the latest files, up to [keptFileBytes].
type fileStore struct {
	all     []*storedFile // oldest first
	size    int
	uploads int
	// selfHosted and localDir are set by [Server.SelfHost].
	selfHosted bool
	localDir   string
}

func (fs *fileStore) add(kind Kind, file File, serial int64) string {
	stored := &storedFile{File: file, id: string(kind) + "-" + strconv.FormatInt(serial, 10), kind: kind}
	fs.all, fs.size = append(fs.all, stored), fs.size+len(file.Data)
	for fs.size > keptFileBytes && len(fs.all) > 1 {
		fs.size -= len(fs.all[0].Data)
		fs.all = dropFirst(fs.all, 1)
	}
	return stored.id
}

// find looks a file up by its id, or by the id of any of a photo's sizes.
func (fs *fileStore) find(id string) (*storedFile, bool) {
	id, _, _ = strings.Cut(id, sizeSeparator)
	i := slices.IndexFunc(fs.all, func(f *storedFile) bool { return f.id == id })
	if i < 0 {
		return nil, false
	}
	return fs.all[i], true
}

// Uploads counts the files that the bot has uploaded. Sending a file again by
// its file_id is no upload.
func (s *Server) Uploads() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.files.uploads
}

// ForgetFiles makes every file_id so far invalid, as a change of bot would.
func (s *Server) ForgetFiles() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files.all, s.files.size = nil, 0
}

// SelfHost makes the server one that an operator runs, which has no route /file/. Given
// the absolute path of a folder, it is run with --local and keeps its files there.
func (s *Server) SelfHost(localDir string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files.selfHosted, s.files.localDir = true, localDir
}

const filesFolder = "files/"

func (s *Server) getFile(r *request) (any, error) {
	if r.params["file_id"] == "" {
		return nil, violation("file_id not specified")
	}
	file, found := s.files.find(r.params["file_id"])
	if !found {
		return nil, badRequest("invalid file_id")
	}
	if s.files.localDir != "" {
		return s.saveOnDisk(file)
	}
	if len(file.Data) > maxDownloadBytes {
		return nil, badRequest("file is too big")
	}
	file.linked = true
	return wireFile{ID: r.params["file_id"], UniqueID: "unique-" + file.id, Size: len(file.Data), Path: filesFolder + file.id}, nil
}

// saveOnDisk answers getFile as a server run with --local does: with a path on its own
// disk, in a folder that is named after the token, and for a file of any size.
func (s *Server) saveOnDisk(file *storedFile) (any, error) {
	folder := Token
	if runtime.GOOS == "windows" { // Its names cannot hold a colon.
		folder = strings.ReplaceAll(Token, ":", "~")
	}
	path := filepath.Join(s.files.localDir, folder, "documents", file.id)
	if errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, file.Data, 0o600)) != nil {
		return nil, badRequest("wrong file_id or the file is temporarily unavailable")
	}
	return wireFile{ID: file.id, UniqueID: "unique-" + file.id, Size: len(file.Data), Path: path}, nil
}

// DownloadMethod stands for the download of a file in [Call.Method] and
// [Fault.Methods]. It is no method of the Bot API.
const DownloadMethod = "download"

// serveFile answers /file/bot<token>/<path>, for a path that getFile has given.
func (s *Server) serveFile(w http.ResponseWriter, hr *http.Request, path string) {
	var data []byte
	download := method{DownloadMethod, func(s *Server, _ *request) (any, error) {
		file, found := s.files.find(strings.TrimPrefix(path, filesFolder))
		if s.files.selfHosted || !found || !file.linked || path != filesFolder+file.id {
			return nil, errNotFound
		}
		data = file.Data
		return true, nil
	}}
	if _, err := s.call(download, &request{ctx: hr.Context(), method: DownloadMethod}, nil); err != nil {
		writeFailure(w, hr, err)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	_, _ = w.Write(data) // a client that has left needs no answer
}
