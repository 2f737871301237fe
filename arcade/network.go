package arcade

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/crypto/ssh"

	"gemfall/arcade/internal/hall/address"
	"gemfall/keys"
)

// proxies are the networks that may say who their client is, at each door.
type proxies struct{ ssh, web []netip.Prefix }

func (c Config) proxies() (proxies, error) {
	both, badBoth := parseNetworks("--trusted-proxies", c.TrustedProxies)
	web, badWeb := parseNetworks("--web-proxies", c.WebProxies)
	return proxies{ssh: both, web: slices.Concat(both, web)}, errors.Join(badBoth, badWeb)
}

func parseNetworks(flag string, typed []string) (networks []netip.Prefix, err error) {
	for _, text := range typed {
		if text = strings.TrimSpace(text); text == "gateway" {
			if text, err = defaultGateway(); err != nil {
				return nil, fmt.Errorf("%s gateway: %w", flag, err)
			}
		}
		network, err := netip.ParsePrefix(text)
		if ip, notIP := netip.ParseAddr(text); notIP == nil {
			network = netip.PrefixFrom(ip, ip.BitLen())
		} else if err != nil {
			return nil, fmt.Errorf("%s: %q is neither an address nor a network such as 10.0.0.0/8", flag, text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

// defaultRoute matches a line of Linux's table: the interface, the destination and the gateway.
var defaultRoute = regexp.MustCompile(`(?m)^\S+\s+0{8}\s+([0-9A-F]{8})\s`)

// defaultGateway is the address that the host's own programs come from, as a container sees them.
func defaultGateway() (string, error) {
	table, err := os.ReadFile("/proc/net/route")
	route := defaultRoute.FindSubmatch(table)
	if route == nil {
		return "", cmp.Or(err, errors.New("there is no default route"))
	}
	gateway, err := strconv.ParseUint(string(route[1]), 16, 32)
	return net.IP(binary.NativeEndian.AppendUint32(nil, uint32(gateway))).String(), err
}

// address is what invitations say. web is nil if there are no web pages.
func (c Config) address(ssh, web net.Listener) (a address.Address, err error) {
	if a.Host, a.Port, err = c.publicAddress(ssh.Addr()); err != nil {
		return a, err
	}
	a.HostGuessed = c.PublicAddress == "" || a.Host == "localhost"
	switch {
	case c.NoWebPlay:
	case c.WebAddress != "":
		a.Web = strings.TrimSuffix(c.WebAddress, "/")
	case web != nil:
		a.Web, a.WebGuessed = c.guessWebAddress(a.Host, web.Addr().(*net.TCPAddr)), true
	}
	return a, nil
}

// guessWebAddress expects the web port on the same host as SSH, unless others cannot reach it there.
func (c Config) guessWebAddress(host string, listening *net.TCPAddr) string {
	bound, port := listening.IP, strconv.Itoa(listening.Port)
	if ip, published, err := net.SplitHostPort(c.PublishedHTTP); err == nil {
		bound, port = net.ParseIP(ip), published
	}
	if bound.IsLoopback() && host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return ""
	}
	return "http://" + strings.TrimSuffix(net.JoinHostPort(host, port), ":80")
}

// publicAddress is the operator's, where the port is SSH's usual one unless
// given, or else where the server listens.
func (c Config) publicAddress(listening net.Addr) (host, port string, err error) {
	if c.PublicAddress == "" {
		host, _, _ = net.SplitHostPort(c.Listen)
		if ip, err := netip.ParseAddr(host); err == nil && ip.IsUnspecified() {
			host = ""
		}
		return cmp.Or(host, "localhost"), strconv.Itoa(listening.(*net.TCPAddr).Port), nil
	}
	if host, port, err = net.SplitHostPort(c.PublicAddress); err != nil {
		host, port = strings.Trim(c.PublicAddress, "[]"), "22"
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || host == "" || strings.ContainsAny(host, " /") {
		return "", "", fmt.Errorf("--public-address: %q is not HOST or HOST:PORT", c.PublicAddress)
	}
	return host, port, nil
}

// describeHostKeys names each as OpenSSH does, with the one that it prefers first.
func describeHostKeys(signers []ssh.Signer) (described []string) {
	for _, signer := range slices.Backward(signers) {
		kind, _, _ := strings.Cut(strings.TrimPrefix(signer.PublicKey().Type(), "ssh-"), "-")
		described = append(described, strings.ToUpper(kind)+" "+keys.Fingerprint(signer.PublicKey()))
	}
	return described
}
