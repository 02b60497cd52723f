package ai

import (
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
)

// payrollShare is the percentage of its money income that may go to salaries.
const payrollShare = 75

// project is what it wants to develop next, and will save up for.
func (t *turn) project() (project play.Project, price data.Goods, wanted bool) {
	income, levels := t.Value(t.estate.Yield), t.me.Levels
	rivals := 0
	for seat, player := range t.Living {
		if seat != t.Viewer {
			rivals = max(rivals, player.Levels[play.LStar])
		}
	}
	if levels[play.NavalTech] < levels[play.ArmiesTech] {
		project = play.NavalTech
	}
	if levels[project] < t.Top(project) {
		if price = t.ProjectPrice(project, levels[project]+1); 100*price[data.Money] <= income*t.Research {
			return project, price, true
		}
	}
	// A race that is already lost is not worth running.
	if stars := levels[play.LStar]; stars <= rivals && stars+1 >= rivals && stars < t.Top(play.LStar) {
		if price = t.ProjectPrice(play.LStar, stars+1); 100*price[data.Money] <= income*t.Stars {
			return play.LStar, price, true
		}
	}
	return project, data.Goods{}, false
}

// recruits shares some money out between tanks and armies, within the payroll and the resources.
func (t *turn) recruits(goods data.Goods) (units play.Troops) {
	payroll := t.estate.Yield[data.Money]*payrollShare/100 - t.Salary(t.estate.Units)
	if goods[data.Money] > t.estate.Yield[data.Money] {
		payroll += (goods[data.Money] - t.estate.Yield[data.Money]) / t.Horizon
	}
	add := func(kind data.Kind) bool {
		unit := &t.Rules.Units[kind]
		if t.me.Tech(false) < unit.Tech || !goods.Covers(unit.Price.Goods()) || payroll < unit.Salary || t.estate.Units.Plus(units).Count() >= play.MostUnits {
			return false
		}
		goods, payroll = goods.Minus(unit.Price.Goods()), payroll-unit.Salary
		units[kind]++
		return true
	}
	for {
		all := t.estate.Units.Plus(units).Land()
		first, second := data.Army, data.Tank
		if 100*t.cost(only(data.Tank, all[data.Tank])) < t.Tanks*t.cost(all) {
			first, second = second, first
		}
		if !add(first) && !add(second) {
			return units
		}
	}
}

// trade aims at the store that the turn will need. That follows from what all its
// goods would fetch, which no trade raises, so it never buys and sells in circles.
func (t *turn) trade() step {
	const shipping = 1 // resources kept in case ships are needed
	wealth := t.me.Goods[data.Money]
	for _, good := range data.Resources {
		proceeds, _ := t.Quote(play.Trade{Good: good, Amount: -t.me.Goods[good]})
		wealth += proceeds
	}
	battles := data.BattleCost.Times(t.Allowance(t.Viewer) + t.Reserve)
	_, price, _ := t.project()
	budget := data.Goods{0, t.Rules.Store, t.Rules.Store, t.Rules.Store}.Minus(battles)
	// About two thirds of a unit's cost is money.
	budget[data.Money] = max(0, wealth-t.Value(battles)/2-t.Value(price)) * 2 / 3
	for _, good := range data.Resources {
		budget[good] = max(0, budget[good])
	}
	need := battles.Plus(price).Plus(t.Price(t.recruits(budget)))
	need[data.Minerals] += shipping
	for _, good := range data.Resources {
		if spare := t.me.Goods[good] - need[good]; spare > 0 {
			if order := t.sale(good, spare); order.Amount != 0 {
				return anywhere(order, toTrade)
			}
		}
	}
	for _, want := range [...]data.Goods{data.BattleCost, battles, need} {
		for _, good := range data.Resources {
			for order := (play.Trade{Good: good, Amount: min(want[good], t.Rules.Store) - t.me.Goods[good]}); order.Amount > 0; order.Amount-- {
				if money, price := t.Quote(order); money <= t.me.Goods[data.Money] && (want != need || money <= t.me.Goods[data.Money]/2 && 100*price <= t.Dear*t.Rules.Market.Usual) {
					return anywhere(order, toTrade)
				}
			}
		}
	}
	return step{}
}

// sale sells down to a price that is Cheap, and below it only what the store will have no room for.
func (t *turn) sale(good data.Good, spare int) play.Trade {
	order := play.Trade{Good: good}
	for overflow := spare + t.Reserve + t.estate.Yield[good] - t.Rules.Store; -order.Amount < spare; order.Amount-- {
		if _, price := t.Quote(play.Trade{Good: good, Amount: order.Amount - 1}); 100*price < t.Cheap*t.Rules.Market.Usual && -order.Amount >= overflow {
			break
		}
	}
	return order
}

func (t *turn) develop() step {
	if project, price, wanted := t.project(); wanted && t.me.Goods.Covers(price) && !t.desperate() {
		return anywhere(play.Develop{Project: project}, toDevelop)
	}
	return step{}
}

// desperate reports whether it has so few units that they must come before anything else.
func (t *turn) desperate() bool {
	return t.siege.short || t.estate.Units.Land().Count() <= t.HomesHeld(t.Viewer)
}

// funds is what it may spend on units.
func (t *turn) funds() data.Goods {
	goods := t.me.Goods.Minus(data.BattleCost.Times(t.Reserve))
	if _, price, wanted := t.project(); wanted && !t.desperate() {
		goods[data.Money] -= max(0, price[data.Money]-(t.estate.Yield[data.Money]-t.Salary(t.estate.Units))/2)
	}
	for good := range goods {
		goods[good] = max(0, goods[good])
	}
	return goods
}

func (t *turn) buildLand() step {
	units := t.recruits(t.funds())
	if units.Empty() {
		return step{}
	}
	site, least := board.None, 0
	for _, id := range t.Rules.Homes {
		if !t.Yard(t.Viewer, id) {
			continue
		}
		if id == t.siege.citadel && t.siege.short {
			site = id
			break
		}
		if t.vital(id) && t.Spaces[id].Units.Empty() && t.near(id, 2*t.Rules.Movement.Land) {
			site, units = id, one(units)
			break
		}
		risk := 2 * t.ways().toll[id]
		if t.Wary > 0 {
			risk += t.exposure(id, t.Spaces[id].Units.Plus(units))
		}
		if site == board.None || risk < least {
			site, least = id, risk
		}
	}
	return step{play.Build{At: site, Units: units}, board.None, site, toBuildLand}
}

// buildShips makes up for the holds that waiting troops lack, and for the escort that their way needs.
func (t *turn) buildShips() step {
	var idle play.Troops
	for _, id := range t.stacks {
		if t.sea(id) && t.Spaces[id].Units.Land().Empty() {
			idle = idle.Plus(t.Spaces[id].Units)
		}
	}
	for _, c := range t.crossings() {
		var fleet, wanted play.Troops
		if t.mine(c.at) {
			fleet = t.Spaces[c.at].Units
		}
		// Ships that lie idle elsewhere count for something, as they are on their way.
		elsewhere := idle
		if fleet.Land().Empty() {
			elsewhere = idle.Minus(fleet)
		}
		if hold, short := t.Rules.Units[data.Navy].Hold, -t.Room(fleet.Plus(c.waiting))-t.Room(elsewhere)/2; short > 0 && hold > 0 {
			wanted[data.Navy] = (short + hold - 1) / hold
		}
		if c.blocked != board.None {
			escort := data.Navy
			if t.Unlocked(t.Viewer, data.Boomer) == nil {
				escort = data.Boomer
			}
			short := 2*t.defence(c.blocked) + 3 - t.size(t.escort(fleet.Plus(wanted).Plus(t.Stow(c.waiting, t.Room(fleet.Plus(wanted))))), true) - t.size(elsewhere, true)/2
			wanted[escort] += (max(0, short) + t.Rules.Units[escort].Fire - 1) / t.Rules.Units[escort].Fire
		}
		if s := t.launch(c.at, wanted); s.found() {
			return s
		}
	}
	return step{}
}

// launch builds as many of some ships as it can pay for, near a sea.
func (t *turn) launch(near board.ID, wanted play.Troops) step {
	order, funds := play.Build{At: board.None}, t.funds()
	if wanted.Empty() || t.Salary(t.estate.Units) >= t.estate.Yield[data.Money]+funds[data.Money]/t.Horizon {
		return step{}
	}
	for _, id := range t.Rules.Seas {
		if t.Yard(t.Viewer, id) && (order.At == board.None || t.Rules.Distance(id, near) < t.Rules.Distance(order.At, near)) {
			order.At = id
		}
	}
	for _, kind := range [...]data.Kind{data.Boomer, data.Navy} {
		for order.Units[kind] < wanted[kind] && funds.Covers(t.Price(order.Units.Plus(only(kind, 1)))) {
			order.Units[kind]++
		}
	}
	if t.Check(order) != nil {
		return step{}
	}
	return step{order, board.None, order.At, toBuildShips}
}
