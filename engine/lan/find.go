package lan

import (
	"context"
	"net/netip"
	"time"

	"coldfront/engine/lan/discovery"
)

// answerTime is how long the hosts of a LAN get to answer.
const answerTime = 400 * time.Millisecond

// Finder returns a JoinConfig.Find that sends discovery's queries to the targets.
func Finder(targets func() []netip.AddrPort) func(context.Context, string) []string {
	return func(ctx context.Context, gameID string) (addresses []string) {
		search, err := discovery.Start(targets)
		if err != nil {
			return nil
		}
		defer search.Close()
		select {
		case <-ctx.Done():
		case <-time.After(answerTime):
		}
		games, _ := search.Games() // a search that fails finds nothing
		for _, game := range games {
			for _, address := range game.Addresses {
				if game.ID == gameID {
					addresses = append(addresses, address.String())
				}
			}
		}
		return addresses
	}
}
