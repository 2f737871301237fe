package main

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"
)

const healthTimeout = 3 * time.Second

// health reads the same variables as serve, so in a container it needs no flags.
type health struct {
	HTTP   string `name:"http" default:"localhost:8080" help:"The server's --http; if empty, only its SSH greeting is checked."`
	Listen string `default:"localhost:2222" help:"The server's --listen."`
}

func (h health) Run() error {
	if h.HTTP == "" {
		return checkGreeting(reachable(h.Listen))
	}
	// A transport of its own, because the default one would ask a proxy.
	client := http.Client{Timeout: healthTimeout, Transport: &http.Transport{}}
	response, err := client.Get("http://" + reachable(h.HTTP) + "/healthz")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server answers %s", response.Status)
	}
	return nil
}

func checkGreeting(address string) error {
	conn, err := net.DialTimeout("tcp", address, healthTimeout)
	if err != nil {
		return err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(healthTimeout))
	// A server that trusts a proxy here waits for the client to speak first.
	fmt.Fprint(conn, "SSH-2.0-health\r\n")
	if greeting, _ := bufio.NewReader(conn).ReadString('\n'); !strings.HasPrefix(greeting, "SSH-2.0-") {
		return fmt.Errorf("%s does not answer as an SSH server", address)
	}
	return nil
}

// reachable turns "every address" into this machine's loopback.
func reachable(listen string) string {
	host, port, err := net.SplitHostPort(listen)
	if ip, _ := netip.ParseAddr(host); err == nil && (host == "" || ip.IsUnspecified()) {
		return net.JoinHostPort("127.0.0.1", port)
	}
	return listen
}
