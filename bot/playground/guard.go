package playground

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// Trusted types make the browser refuse innerHTML, should anyone ever write it.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard keeps other sites' pages from using the playground through a visitor's
// browser. Whoever can reach the address directly is let in: there are no accounts.
func guard(next http.Handler, loopback bool) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		switch {
		case loopback && !namesLoopback(r.Host):
			http.Error(w, "This playground listens on loopback: open it as localhost or 127.0.0.1.", http.StatusForbidden)
		case fromAnotherSite(r):
			http.Error(w, "The playground refuses requests from other sites' pages.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// namesLoopback is false for a name that DNS could have rebound to loopback.
func namesLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	ip, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && ip.IsLoopback()
}

// fromAnotherSite covers the reads that CrossOriginProtection lets through.
// Following a link to the page itself is fine.
func fromAnotherSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		u, err := url.Parse(origin)
		return err != nil || u.Host != r.Host
	}
	site := r.Header.Get("Sec-Fetch-Site")
	followsLink := r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Dest") == "document"
	return (site == "cross-site" || site == "same-site") && !followsLink
}
