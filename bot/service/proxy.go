package service

import (
	"cmp"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpproxy"
)

const proxyCure = "write http://user:password@host:port, socks5://user:password@host:port or host:port:user:password"

// proxy is the way to the Bot API.
type proxy struct {
	// address is nil for a direct connection.
	address *url.URL
	// unused says why there is no address, though a proxy is set.
	unused string
}

// String describes the proxy for the log, without its user and password.
func (p proxy) String() string {
	switch {
	case p.address != nil:
		return p.address.Scheme + "://" + p.address.Host
	case p.unused != "":
		return "none: " + p.unused
	}
	return "none"
}

// pick is the Proxy of an http.Transport.
func (p proxy) pick(*http.Request) (*url.URL, error) { return p.address, nil }

// readProxy follows net/http's rules for which proxy applies. Unlike net/http, it
// refuses one that it cannot read, and does not connect directly instead.
func readProxy(env *environment, apiURL string) proxy {
	api, err := url.Parse(cmp.Or(apiURL, "https://api.telegram.org"))
	if err != nil || api.Scheme != "http" && api.Scheme != "https" {
		return proxy{} // Connecting will report the bad address.
	}
	needed := strings.ToUpper(api.Scheme) + "_PROXY"
	name := env.spelling(needed)
	value := env.get(name, "", proxyCure)
	if value == "" {
		for _, other := range []string{"HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"} {
			if other = env.spelling(other); env.isSet(other) {
				return proxy{unused: other + " is set, but the Bot API's address needs " + needed}
			}
		}
		return proxy{}
	}
	address, err := parseProxy(value)
	if err != nil {
		env.refuse(name, err, proxyCure)
		return proxy{}
	}
	rules := httpproxy.Config{
		HTTPProxy: address.String(), HTTPSProxy: address.String(),
		NoProxy: env.get(env.spelling("NO_PROXY"), "", "list hosts with commas"),
	}
	if chosen, _ := rules.ProxyFunc()(api); chosen == nil {
		return proxy{unused: name + " is " + proxy{address: address}.String() + ", but the Bot API is on this machine or in NO_PROXY"}
	}
	return proxy{address: address}
}

const hostPattern = `(?P<host>[\p{L}\p{N}_.-]+|\[[0-9A-Fa-f:.]+\])`

// The forms of a proxy after its scheme. A password may hold any character.
var (
	urlForm    = regexp.MustCompile(`^(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?` + hostPattern + `(?::(?P<port>\d+))?/?$`)
	sellerForm = regexp.MustCompile(`^` + hostPattern + `:(?P<port>\d+):(?P<user>[^:@]+):(?P<password>.+)$`)
)

// parseProxy reads a proxy's URL, or host:port:user:password as proxies are sold.
// Its errors repeat nothing of the value.
func parseProxy(value string) (*url.URL, error) {
	scheme, rest, found := strings.Cut(value, "://")
	if !found {
		scheme, rest = "http", value
	}
	scheme = strings.ToLower(scheme)
	if scheme == "tg" || strings.HasPrefix(rest, "t.me/") {
		return nil, errors.New("it is a link for Telegram's apps, which a bot cannot use")
	}
	if !slices.Contains([]string{"http", "https", "socks5", "socks5h"}, scheme) {
		return nil, errors.New("its scheme is not http, https or socks5")
	}
	form, decode := urlForm, unescape
	if sellerForm.MatchString(rest) {
		form, decode = sellerForm, func(literal string) string { return literal }
	}
	match := form.FindStringSubmatch(rest)
	if match == nil {
		return nil, errors.New("it cannot be read as a proxy's address")
	}
	part := func(name string) string { return match[form.SubexpIndex(name)] }
	if _, err := netip.ParseAddr(part("user")); err == nil {
		return nil, errors.New("the host stands where the user should")
	}
	address := &url.URL{Scheme: scheme, Host: part("host")}
	if port := part("port"); port != "" {
		if n, err := strconv.ParseUint(port, 10, 16); err != nil || n == 0 {
			return nil, errors.New("its port is not from 1 to 65535")
		}
		address.Host += ":" + port
	}
	if part("user")+part("password") != "" {
		address.User = url.UserPassword(decode(part("user")), decode(part("password")))
	}
	return address, nil
}

// unescape undoes percent-encoding, and leaves text with a stray % as it is.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}
