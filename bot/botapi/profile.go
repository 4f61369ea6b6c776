package botapi

import (
	"bytes"
	"cmp"
	"image/jpeg"
	"strconv"
	"strings"
)

// Profile is what a person sees of the bot before they write to it.
type Profile struct {
	Description, ShortDescription string
	// Photo is a JPG file, or nil.
	Photo []byte
}

type profile struct {
	texts  map[profileKey]string
	photos [][]byte // oldest first
}

type profileKey struct {
	text     profileText
	language string
}

// profileText is one of the bot's two descriptions.
type profileText struct {
	field   string
	longest int
	tooLong string
}

var (
	description      = profileText{"description", 512, "BOT_DESC_INVALID"}
	shortDescription = profileText{"short_description", 120, "BOT_SHARETEXT_INVALID"}
)

const keptProfilePhotos = 10

// Profile returns the bot's profile as p sees it: a text in their language hides the default one.
func (s *Server) Profile(p Person) Profile {
	s.mu.Lock()
	defer s.mu.Unlock()
	language, _, _ := strings.Cut(p.Language, "-")
	shown := func(text profileText) string {
		return cmp.Or(s.profile.texts[profileKey{text, language}], s.profile.texts[profileKey{text, ""}])
	}
	seen := Profile{Description: shown(description), ShortDescription: shown(shortDescription)}
	if photos := s.profile.photos; len(photos) > 0 {
		seen.Photo = photos[len(photos)-1]
	}
	return seen
}

func (t profileText) key(r *request) (profileKey, error) {
	if !languageCode.MatchString(r.params["language_code"]) {
		return profileKey{}, violation("invalid language code specified")
	}
	return profileKey{t, r.params["language_code"]}, nil
}

// set removes the language's own text if the request has none.
func (t profileText) set(s *Server, r *request) (any, error) {
	key, err := t.key(r)
	if err != nil {
		return nil, err
	}
	if length(r.params[t.field]) > t.longest {
		return nil, violation(t.tooLong)
	}
	s.profile.texts[key] = r.params[t.field]
	s.revise()
	return true, nil
}

// get gives only the language's own text, and not the default one that would show in its place.
func (t profileText) get(s *Server, r *request) (any, error) {
	key, err := t.key(r)
	return map[string]string{t.field: s.profile.texts[key]}, err
}

// setMyProfilePhoto takes only a JPG that comes with the request, never a file_id.
func (s *Server) setMyProfilePhoto(r *request) (any, error) {
	var photo struct {
		Type string `json:"type"`
		File string `json:"photo"`
	}
	if err := r.object("photo", &photo); err != nil {
		return nil, err
	}
	part, attached := strings.CutPrefix(photo.File, "attach://")
	file, uploaded := r.files[part]
	if photo.Type != "static" || !attached || !uploaded {
		return nil, violation("photo must be uploaded as a new file")
	}
	if err := checkUpload(Photo, file.Data); err != nil {
		return nil, err
	}
	if _, err := jpeg.DecodeConfig(bytes.NewReader(file.Data)); err != nil {
		return nil, violation("PHOTO_EXT_INVALID")
	}
	s.profile.photos = appendBounded(s.profile.photos, file.Data, keptProfilePhotos)
	s.revise()
	return true, nil
}

// getUserProfilePhotos is how a bot learns whether it has a photo. People have none.
func (s *Server) getUserProfilePhotos(r *request) (any, error) {
	id, photos := r.number("user_id"), [][]wireFile{}
	if id == BotID {
		for i := range s.profile.photos {
			photos = append(photos, []wireFile{Message{Kind: Photo, Text: "profile " + strconv.Itoa(i)}.file(640, 640)})
		}
	} else if _, known := s.people[id]; !known {
		return nil, badRequest("user not found")
	}
	return struct {
		Count  int          `json:"total_count"`
		Photos [][]wireFile `json:"photos"`
	}{len(photos), photos}, nil
}
