package lan

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"unicode"

	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/words"
)

var machineName = regexp.MustCompile(`^[\pL\pN_]([\pL\pN_.-]{0,253})$`)

// tidy drops what comes along when an address is pasted: spaces, invisible marks, quotes, a scheme.
func tidy(address string) string {
	address = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || !unicode.IsPrint(r) {
			return -1
		}
		return r
	}, address)
	if _, rest, found := strings.Cut(address, "://"); found {
		address = rest
	}
	return strings.Trim(address, `/"'“”<>`)
}

// split reads an address whose host may be empty.
func split(address string, usualPort int) (host string, port int, err error) {
	address = tidy(address)
	host, digits, err := net.SplitHostPort(address)
	if err != nil {
		host, digits = strings.TrimSuffix(strings.TrimPrefix(address, "["), "]"), ""
	}
	shown := words.Raw(wire.Plain(address, wire.LongestTitle))
	if _, err := netip.ParseAddr(host); err != nil && host != "" && (!machineName.MatchString(host) || strings.Trim(host, "0123456789.") == "") {
		return "", 0, words.Errorf("“{0}” is not an address. One looks like 192.168.1.20, or is the name of a machine.", shown)
	}
	number, err := strconv.ParseUint(cmp.Or(digits, strconv.Itoa(usualPort)), 10, 16)
	if err != nil {
		return "", 0, words.Errorf("The port in “{0}” must be a number from 1 to 65535.", shown)
	}
	return host, int(number), nil
}

func dialable(address string) (string, error) {
	host, port, err := split(address, DefaultPort)
	switch {
	case err != nil:
		return "", err
	case host == "":
		return "", words.Errorf("Type the host's address.")
	case port == 0:
		return "", words.Errorf("The port in “{0}” must be a number from 1 to 65535.", words.Raw(tidy(address)))
	}
	return net.JoinHostPort(host, strconv.Itoa(port)), nil
}

// CheckAddress says what is wrong with an address, without looking it up.
func CheckAddress(address string) error {
	_, err := dialable(address)
	return err
}

func dial(ctx context.Context, address string) (net.Conn, error) {
	address, err := dialable(address)
	if err != nil {
		return nil, err
	}
	return new(net.Dialer).DialContext(ctx, "tcp", address)
}

func listen(address string, usualPort int) (net.Listener, netip.AddrPort, error) {
	host, port, err := split(address, usualPort)
	if err != nil {
		return nil, netip.AddrPort{}, err
	}
	at := func(port int) (net.Listener, error) {
		return net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	}
	listener, err := at(port)
	if err == nil {
		bound, err := netip.ParseAddrPort(listener.Addr().String())
		return listener, bound, err
	}
	const inUseOnWindows, searched = syscall.Errno(10048), 20
	if !errors.Is(err, syscall.EADDRINUSE) && !errors.Is(err, inUseOnWindows) {
		return nil, netip.AddrPort{}, words.Errorf("The game cannot be hosted at that address: {0}", words.Of(err))
	}
	taken := &PortError{Port: port}
	for next := port + 1; next <= port+searched && taken.Free == 0; next++ {
		if probe, err := at(next); err == nil && probe.Close() == nil {
			taken.Free = next
		}
	}
	return nil, netip.AddrPort{}, taken
}

func addresses(bound netip.AddrPort) []string {
	own := []netip.Addr{bound.Addr()}
	if bound.Addr().IsUnspecified() {
		own = machineAddresses()
	}
	shown := make([]string, len(own))
	for i, address := range own {
		if shown[i] = address.String(); bound.Port() != DefaultPort {
			shown[i] = netip.AddrPortFrom(address, bound.Port()).String()
		}
	}
	return shown
}

// machineAddresses puts home networks first, then the other IPv4 addresses, then IPv6.
func machineAddresses() []netip.Addr {
	var own []netip.Addr
	adapters, _ := net.Interfaces() // without a list, there is still this machine itself
	for _, adapter := range adapters {
		assigned, _ := adapter.Addrs()
		for _, network := range assigned {
			prefix, err := netip.ParsePrefix(network.String())
			// Two machines on one cable have only link-local addresses. Those of IPv6 need a zone, which differs by machine.
			if a := prefix.Addr(); err == nil && adapter.Flags&net.FlagRunning != 0 && (a.IsGlobalUnicast() || a.Is4() && a.IsLinkLocalUnicast()) {
				own = append(own, a)
			}
		}
	}
	if len(own) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	likely := []netip.Prefix{netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("0.0.0.0/0"), netip.MustParsePrefix("::/0")}
	rank := func(a netip.Addr) int {
		return slices.IndexFunc(likely, func(p netip.Prefix) bool { return p.Contains(a) })
	}
	slices.SortStableFunc(own, func(a, b netip.Addr) int { return rank(a) - rank(b) })
	return own
}
