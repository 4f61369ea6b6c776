package service

import (
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"
)

func configure(settings map[string]string) (Config, error) {
	all := map[string]string{"TELEGRAM_BOT_TOKEN": "1:abc"}
	maps.Copy(all, settings)
	return Configure(func(name string) string { return all[name] })
}

// settingNames returns every setting that Configure asks for, in upper case.
func settingNames(t *testing.T) map[string]bool {
	t.Helper()
	names := map[string]bool{}
	for _, set := range []map[string]string{{}, {"HTTPS_PROXY": "127.0.0.1:3128"}} {
		set["TELEGRAM_BOT_TOKEN"] = "1:abc"
		_, err := Configure(func(name string) string {
			names[strings.ToUpper(name)] = true
			return set[name]
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	delete(names, "ALL_PROXY") // It is only looked at to say that it is not obeyed.
	return names
}

func TestEverySettingIsPassedOnAndDocumented(t *testing.T) {
	names := settingNames(t)
	names["DATABASE_URL"] = true
	for file, form := range map[string]string{
		"compose.yaml": "\n      NAME: ${NAME:", "docs/operating.md": "`NAME`", "cmd/slovoboy/serve.go": " NAME",
	} {
		text, err := os.ReadFile("../../" + file)
		if err != nil {
			t.Fatal(err)
		}
		for name := range names {
			if want := strings.ReplaceAll(form, "NAME", name); !strings.Contains(string(text), want) {
				t.Errorf("%s lacks %q", file, want)
			}
		}
	}
}

func TestEverySettingMayBePasted(t *testing.T) {
	plain := map[string]string{
		"TELEGRAM_BOT_TOKEN": "1:abc", "ADMIN_IDS": "1, 2", "REPORT_CHAT_ID": "-5", "TIMEZONE": "UTC", "BALANCE_CRON": "0 4 * * *",
		"LOG_LEVEL": "debug", "METRICS_ADDR": ":9090", "TELEGRAM_API_URL": "https://api.invalid", "HTTPS_PROXY": "127.0.0.1:3128",
		"WEBHOOK_URL": "https://bot.invalid/hook", "WEBHOOK_SECRET": "secret", "WEBHOOK_ADDR": ":81", "NO_PROXY": "api.invalid",
	}
	want, err := configure(plain)
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range plain {
		pasted := maps.Clone(plain)
		pasted[name] = "\ufeff \"" + value + "\"\r"
		if got, err := configure(pasted); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s in quotes: got %+v, %v", name, got, err)
		}
		for _, mistake := range []string{`"` + value, value + " # mine", name + "=" + value, strings.Repeat(value, 5000)} {
			pasted[name] = mistake
			if _, err := configure(pasted); err == nil || !strings.HasPrefix(err.Error(), name+": ") {
				t.Errorf("%s=%.40s: got %v", name, mistake, err)
			}
		}
	}
}

func TestProxyForms(t *testing.T) {
	for value, want := range map[string]string{
		"127.0.0.1:3128":                           "http://127.0.0.1:3128",
		"127.0.0.1:3128:hermit:acorn":              "http://hermit:acorn@127.0.0.1:3128",
		"SOCKS5://[::1]:1080:hermit:a:c@o%41":      "socks5://hermit:a%3Ac%40o%2541@[::1]:1080",
		"hermit:ac#o/rn@proxy.invalid:3128":        "http://hermit:ac%23o%2Frn@proxy.invalid:3128",
		"https://hermit:ac%40orn@proxy.invalid/":   "https://hermit:ac%40orn@proxy.invalid",
		"hermit:acorn:127.0.0.1:3128":              "",
		"127.0.0.1:3128@hermit:1234":               "",
		"127.0.0.1:99999:hermit:acorn":             "",
		"socks4://hermit:acorn@127.0.0.1:1080":     "",
		"tg://proxy?server=127.0.0.1&secret=acorn": "",
	} {
		config, err := configure(map[string]string{"https_proxy": value})
		switch {
		case want == "":
			if err == nil || !strings.HasPrefix(err.Error(), "https_proxy: ") || strings.Contains(err.Error(), "acorn") {
				t.Errorf("%s: got %v, want a refusal by name", value, err)
			}
		case err != nil || config.proxy.address.String() != want || strings.Contains(config.proxy.String(), "@"):
			t.Errorf("%s: got %v, logged as %v, and %v; want %s", value, config.proxy.address, config.proxy, err, want)
		}
	}
}

func TestAnUnusedProxyIsExplained(t *testing.T) {
	const address = "127.0.0.1:3128:hermit:acorn"
	for want, settings := range map[string]map[string]string{
		"needs HTTPS_PROXY": {"ALL_PROXY": address},
		"in NO_PROXY":       {"HTTPS_PROXY": address, "NO_PROXY": ".telegram.org"},
		"on this machine":   {"HTTP_PROXY": address, "TELEGRAM_API_URL": "http://127.0.0.1:8081"},
	} {
		config, err := configure(settings)
		if said := config.proxy.String(); err != nil || config.proxy.address != nil || !strings.Contains(said, want) || strings.Contains(said, "acorn") {
			t.Errorf("got %q and %v, want %q", said, err, want)
		}
	}
}
