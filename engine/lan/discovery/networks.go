package discovery

import (
	"net"
	"net/netip"
	"slices"
)

// networks lists the machine's IPv4 addresses on interfaces that are up and can broadcast.
func networks() []netip.Prefix {
	var found []netip.Prefix
	interfaces, _ := net.Interfaces() // without a list, the search finds this machine's games only
	for _, adapter := range interfaces {
		if adapter.Flags&net.FlagUp == 0 || adapter.Flags&net.FlagBroadcast == 0 {
			continue
		}
		addresses, _ := adapter.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() {
				found = append(found, prefix)
			}
		}
	}
	return found
}

func networkOf(own netip.Addr) netip.Prefix {
	for _, network := range networks() {
		if network.Addr() == own {
			return network
		}
	}
	return netip.PrefixFrom(own, own.BitLen())
}

func broadcast(network netip.Prefix) netip.Addr {
	address := network.Addr().As4()
	for bit := network.Bits(); bit < 32; bit++ {
		address[bit/8] |= 0x80 >> (bit % 8)
	}
	return netip.AddrFrom4(address)
}

// Everywhere lists the broadcast address of every interface, and this machine itself.
func Everywhere() []netip.AddrPort {
	var targets []netip.AddrPort
	for _, network := range networks() {
		if target := netip.AddrPortFrom(broadcast(network), Port); !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
	}
	return append(targets, netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), Port))
}
