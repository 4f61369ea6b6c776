package service_test

import (
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

func TestTheBotPlaysThroughAProxyAndLogsIt(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Proxy-Authorization") != "Basic "+base64.StdEncoding.EncodeToString([]byte("hermit:acorn")) {
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		s.telegram.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	s.start(map[string]string{
		"TELEGRAM_API_URL": "http://api.invalid", "HTTP_PROXY": proxy.Listener.Addr().String() + ":hermit:acorn", "LOG_LEVEL": "error",
	})
	s.ask(s.telegram.Private(s.operator), s.operator, "/reload", "не менялись")
	if log := s.log.String(); !strings.Contains(log, proxy.URL) || strings.Contains(log, "acorn") {
		t.Error("the log must name the proxy, and not its password")
	}
}
