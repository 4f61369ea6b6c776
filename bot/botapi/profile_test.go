package botapi_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

func TestDescriptionsHaveLimitsAndLanguages(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.must("setMyDescription", params{"description": strings.Repeat("я", 512)})
	w.refused("setMyDescription", params{"description": strings.Repeat("я", 513)}, "BOT_DESC_INVALID")
	w.must("setMyShortDescription", params{"short_description": strings.Repeat("я", 120)})
	w.refused("setMyShortDescription", params{"short_description": strings.Repeat("я", 121)}, "BOT_SHARETEXT_INVALID")
	w.refused("setMyDescription", params{"language_code": "russian"}, "language code")

	w.must("setMyShortDescription", params{"short_description": "A game"})
	w.must("setMyShortDescription", params{"short_description": "Игра", "language_code": "ru"})
	contains(t, w.must("getMyShortDescription", params{"language_code": "ru"}), `"short_description":"Игра"`)
	contains(t, w.must("getMyDescription", params{"language_code": "ru"}), `"description":""`)
	w.bob.Language = "en"
	if ru, en := w.Profile(w.ann), w.Profile(w.bob); ru.ShortDescription != "Игра" || en.ShortDescription != "A game" || ru.Description == "" {
		t.Errorf("the profile is %+v in Russian and %+v in English", ru, en)
	}
	w.must("setMyShortDescription", params{"language_code": "ru"})
	contains(t, w.Profile(w.ann).ShortDescription, "A game")
}

func TestAProfilePhotoIsAFreshJPG(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	var face bytes.Buffer
	if err := jpeg.Encode(&face, image.NewGray(image.Rect(0, 0, 160, 160)), nil); err != nil {
		t.Fatal(err)
	}
	const attached = `{"type":"static","photo":"attach://face"}`
	w.refused("setMyProfilePhoto", params{"photo": attached, "face": picture(160, 160)}, "PHOTO_EXT_INVALID")
	w.refused("setMyProfilePhoto", params{"photo": `{"type":"static","photo":"an-id"}`}, "new file")
	contains(t, w.must("getUserProfilePhotos", params{"user_id": botapi.BotID}), `"total_count":0`)
	w.must("setMyProfilePhoto", params{"photo": attached, "face": face.Bytes()})
	contains(t, w.must("getUserProfilePhotos", params{"user_id": botapi.BotID}), `"total_count":1`)
	if !bytes.Equal(w.Profile(w.ann).Photo, face.Bytes()) {
		t.Error("people do not see the photo")
	}
}
