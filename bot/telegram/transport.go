package telegram

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const (
	// maxReplyBytes bounds a batch of updates, and maxResultBytes any other reply.
	maxReplyBytes  = 8 << 20
	maxResultBytes = 1 << 20
	maxHeaderBytes = 64 << 10
	// maxIdleConnections covers the answers to a full batch of presses.
	maxIdleConnections = 128
)

var (
	errGarbage  = errors.New("the reply is not the Bot API's")
	errTooLarge = fmt.Errorf("the reply is over the limit of %d MB for updates, or %d MB for a result", maxReplyBytes>>20, maxResultBytes>>20)
)

// transport makes every HTTP request, the library's too. It turns a failed reply
// into an error itself, because the library's errors quote the whole reply and
// lose its code.
type transport struct {
	http *http.Client
	// heard, if set, is shown each reply, or the zero value if a request got none.
	heard func(reply)
}

func newTransport(proxy func(*http.Request) (*url.URL, error)) *transport {
	if proxy == nil {
		proxy = http.ProxyFromEnvironment
	}
	return &transport{http: &http.Client{
		Transport: &http.Transport{
			Proxy:                  proxy,
			MaxResponseHeaderBytes: maxHeaderBytes,
			DialContext:            (&net.Dialer{Timeout: 10 * time.Second}).DialContext,
			TLSHandshakeTimeout:    10 * time.Second,
			MaxIdleConnsPerHost:    maxIdleConnections,
			IdleConnTimeout:        time.Minute,
			ForceAttemptHTTP2:      true,
			// Without pings, every call would time out on one dead HTTP/2 connection.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 10 * time.Second},
		},
		// Following a redirect would hand the token to another server, as the referrer.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// networkError is a request that got no whole reply. It leaves out the URL.
type networkError struct {
	cause error
}

func (e networkError) Error() string { return "no reply from Telegram: " + e.cause.Error() }

// reply is an HTTP response, read to its end.
type reply struct {
	status int
	header http.Header
	body   []byte
}

func (t *transport) exchange(request *http.Request, limit int64) (got reply, _ error) {
	if t.heard != nil {
		defer func() { t.heard(got) }()
	}
	response, err := t.http.Do(request)
	if err != nil {
		if withURL, ok := errors.AsType[*url.Error](err); ok {
			err = withURL.Err
		}
		return reply{}, networkError{err}
	}
	defer response.Body.Close()
	body, err := readAtMost(response.Body, response.ContentLength, limit+1)
	if err != nil {
		return reply{}, networkError{err}
	}
	if int64(len(body)) > limit {
		return reply{}, errTooLarge
	}
	return reply{status: response.StatusCode, header: response.Header, body: body}, nil
}

// readAtMost reads up to limit bytes, in one allocation if expected is right.
func readAtMost(r io.Reader, expected, limit int64) ([]byte, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, min(max(expected, 0), limit)+bytes.MinRead))
	_, err := buffer.ReadFrom(io.LimitReader(r, limit))
	return buffer.Bytes(), err
}

// Do implements the library's HTTP client.
func (t *transport) Do(request *http.Request) (*http.Response, error) {
	r, err := t.exchange(request, maxResultBytes)
	if err != nil {
		return nil, err
	}
	if err := r.failure(); err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: r.status, Header: r.header, Body: io.NopCloser(bytes.NewReader(onlyMessageID(r.body)))}, nil
}

// onlyMessageID cuts a result that is a message down to its id, and the file id of its
// photo. The rest quotes
// what a person wrote, and one field there that the library cannot decode would
// make a post that has appeared look lost, and be sent again and again.
func onlyMessageID(body []byte) []byte {
	var reply struct {
		Result struct {
			ID    *int `json:"message_id"`
			Photo []struct {
				ID string `json:"file_id"`
			} `json:"photo,omitempty"`
		} `json:"result"`
	}
	if json.Unmarshal(body, &reply) != nil || reply.Result.ID == nil {
		return body
	}
	result, _ := json.Marshal(reply.Result) // Strings and numbers always encode.
	return fmt.Appendf(nil, `{"ok":true,"result":%s}`, result)
}

// failure returns nil if the reply says "ok", and an *apiError otherwise.
func (r reply) failure() error {
	var envelope struct {
		OK          bool   `json:"ok"`
		Code        int    `json:"error_code"`
		Description string `json:"description"`
		Parameters  struct {
			RetryAfter int64 `json:"retry_after"`
			MigrateTo  int64 `json:"migrate_to_chat_id"`
		} `json:"parameters"`
	}
	err := json.Unmarshal(r.body, &envelope)
	if err == nil && envelope.OK {
		return nil
	}
	retryAfter, _ := strconv.ParseInt(r.header.Get("Retry-After"), 10, 64)
	if err != nil || envelope.Code == 0 {
		description := fmt.Sprintf("%v (HTTP %d)", errGarbage, r.status)
		return &apiError{code: r.status, description: description, retryAfter: retryAfter, foreign: true}
	}
	return &apiError{
		code:        envelope.Code,
		description: envelope.Description,
		retryAfter:  max(envelope.Parameters.RetryAfter, retryAfter),
		movedTo:     envelope.Parameters.MigrateTo,
	}
}
