package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/words"
)

// mostQuotes is how many rounds of prices are remembered.
const mostQuotes = 30

// Quote gives the money that a trade moves, and the price that it leaves. The price rises after
// each unit bought and falls before each unit sold, so trading straight back never gains.
func (s *State) Quote(trade Trade) (money, price int) {
	market := &s.Rules.Market
	price = s.Prices[trade.Good]
	for range trade.Amount {
		money += price
		price = min(market.Ceiling, price+market.Step)
	}
	for range -trade.Amount {
		price = max(market.Floor, price-market.Step)
		money += price
	}
	return money, price
}

func (o Trade) check(s *State, seat engine.Seat) error {
	if err := s.Until(Trading, seat); err != nil {
		return err
	}
	if !slices.Contains(data.Resources[:], o.Good) || o.Amount == 0 {
		return words.Errorf("Name some oil, grain or minerals to trade.")
	}
	goods := s.Players[seat].Goods
	switch {
	case o.Amount < -goods[o.Good]:
		return words.Errorf("You have only {0}.", o.Good.Count(goods[o.Good]))
	case o.Amount > s.Rules.Store-goods[o.Good]:
		return words.Errorf("Your store holds no more than {0}.", o.Good.Count(s.Rules.Store))
	case o.Amount > 0:
		money, _ := s.Quote(o)
		return s.afford(seat, data.Goods{data.Money: money})
	}
	return nil
}

func (o Trade) apply(g *Game, seat engine.Seat) {
	money, price := g.Quote(o)
	change := data.Goods{data.Money: money}
	if change[o.Good] = o.Amount; o.Amount > 0 {
		change[data.Money] = -money
	}
	g.receive(&g.Players[seat], change)
	g.Prices[o.Good] = price
	g.tell(Traded{seat, o.Good, o.Amount, money})
}

func (s *State) afford(seat engine.Seat, price data.Goods) error {
	goods := s.Players[seat].Goods
	if goods.Covers(price) {
		return nil
	}
	var short data.Goods
	for good := range short {
		short[good] = max(0, price[good]-goods[good])
	}
	return words.Errorf("That costs {0}. You are short of {1}.", price.Text(), short.Text())
}

// drift is the rest of the world's trade, between two turns.
func (g *Game) drift() {
	market := &g.Rules.Market
	for _, good := range data.Resources {
		price := g.Prices[good] + (market.Usual-g.Prices[good])/market.Recovery + g.Secrets.Dice.Between(-market.Wobble, market.Wobble)
		g.Prices[good] = max(market.Floor, min(price, market.Ceiling))
	}
}

func (g *Game) notePrices() {
	g.Quotes = append(slices.Clip(g.Quotes[max(0, len(g.Quotes)+1-mostQuotes):]), g.Prices)
}
