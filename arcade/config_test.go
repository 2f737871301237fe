package arcade_test

import (
	"net"
	"path/filepath"
	"strings"
	"testing"

	"gemfall/arcade"
)

func TestBadSettingsNameTheCause(t *testing.T) {
	for want, adjust := range map[string]func(*arcade.Config){
		"--max-per-address must be above 0":      func(c *arcade.Config) { c.MaxPerAddress = 0 },
		"--max-http-connections must be above 0": func(c *arcade.Config) { c.MaxHTTPConnections = -1 },
		"--trusted-proxies":                      func(c *arcade.Config) { c.TrustedProxies = []string{"proxy"} },
		"--public-address":                       func(c *arcade.Config) { c.PublicAddress = "ssh://host" },
		"--admin-keys":                           func(c *arcade.Config) { c.AdminKeys = "missing" },
		"--listen: ":                             func(c *arcade.Config) { c.Listen = "127.0.0.1" },
		"--listen needs":                         func(c *arcade.Config) { c.Listen = "" },
		"--data needs":                           func(c *arcade.Config) { c.Data = "" },
		"--profiling needs --metrics":            func(c *arcade.Config) { c.Profiling = true },
		"--countdown":                            func(c *arcade.Config) { c.Countdown = -1 },
	} {
		config := arcade.DefaultConfig()
		config.Listen, config.HTTP, config.Data = "127.0.0.1:0", "", t.TempDir()
		adjust(&config)
		onLoopback := func(kind, address string) (net.Listener, error) {
			if !strings.HasPrefix(address, "127.0.0.1") {
				t.Fatalf("the server would listen on %q", address)
			}
			return net.Listen(kind, address)
		}
		if _, err := arcade.NewOn(onLoopback, config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMapWarningsAreLogged(t *testing.T) {
	s := serve(t, func(c *arcade.Config) {
		c.Maps = t.TempDir()
		writeFile(
			t,
			filepath.Join(c.Maps, "one.json"),
			`{"pokerAmount":4,"mapSizeW":120,"mapSizeH":120,"pokerSize":10,"pokerTypeNum":1,"pokerList":[[10,10,1],[10,11,1],[10,12,1]]}`,
		)
	})
	s.logged("one: pokerAmount is 4, but pokerList has 3 tiles")
}
