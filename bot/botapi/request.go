package botapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"
)

// request is one call of a method, whichever way its parameters came.
type request struct {
	ctx    context.Context
	method string
	// params holds nested values as JSON text, as a form does.
	params map[string]string
	files  map[string]File
}

// readParams fills r from the query and from a multipart, form or JSON body.
func (r *request) readParams(hr *http.Request) error {
	err := r.readBody(hr)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return &refusal{Code: http.StatusRequestEntityTooLarge, Description: "Request Entity Too Large", violation: true}
	}
	if err != nil {
		// Not a violation: a bot that is killed leaves half a request behind.
		return badRequest("can't read the request: " + err.Error())
	}
	for _, value := range r.params {
		if !utf8.ValidString(value) {
			return violation("strings must be encoded in UTF-8")
		}
	}
	return nil
}

func (r *request) readBody(hr *http.Request) error {
	if err := hr.ParseForm(); err != nil {
		return err
	}
	for name := range hr.Form {
		r.params[name] = hr.Form.Get(name)
	}
	switch mediaType, _, _ := mime.ParseMediaType(hr.Header.Get("Content-Type")); mediaType {
	case "multipart/form-data":
		return r.readMultipart(hr)
	case "application/json":
		return r.readJSON(hr.Body)
	}
	return nil
}

func (r *request) readMultipart(hr *http.Request) error {
	parts, err := hr.MultipartReader()
	if err != nil {
		return err
	}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a body that was cut short.
			// net/http notices a client that leaves only once the body is read to its end.
			_, err = io.Copy(io.Discard, hr.Body)
			return err
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FileName() != "" {
			r.files[part.FormName()] = File{part.FileName(), data}
		} else {
			r.params[part.FormName()] = string(data)
		}
	}
}

func (r *request) readJSON(body io.Reader) error {
	data, err := io.ReadAll(body)
	if err != nil || len(data) == 0 {
		return err
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return err
	}
	for name, raw := range fields {
		value := string(raw)
		if raw[0] == '"' {
			if err := json.Unmarshal(raw, &value); err != nil {
				return err
			}
		}
		r.params[name] = value
	}
	return nil
}

// number returns an integer parameter, or like Telegram 0 for anything else.
func (r *request) number(name string) int64 {
	n, err := strconv.ParseInt(r.params[name], 10, 64)
	if err != nil {
		return 0
	}
	return n
}

func (r *request) flag(name string) bool {
	value := strings.ToLower(r.params[name])
	return value == "true" || value == "yes" || value == "1"
}

// object decodes a nested parameter, and leaves into alone if there is none.
func (r *request) object(name string, into any) error {
	text := r.params[name]
	if text == "" {
		return nil
	}
	if json.Unmarshal([]byte(text), into) != nil {
		return violation(fmt.Sprintf("can't parse %s JSON object", strings.ReplaceAll(name, "_", " ")))
	}
	return nil
}
