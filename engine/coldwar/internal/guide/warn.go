package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

// warning tells what an order would set off. It is empty if that is nothing.
func (g *guide) warning(order engine.Order) words.Text {
	all := g.view.Consequences(order)
	var sentences []words.Text
	for _, when := range [...]play.When{play.Surely, play.OnSuccess, play.OnFailure} {
		text := g.effects(those(all, func(c play.Consequence) bool { return c.When == when }))
		switch courting, courts := order.(play.Influence); {
		case text.IsZero():
		case when == play.OnSuccess && courts:
			text = words.T("If {0} joins you: {1}", g.place(courting.Space), text)
		case when == play.OnSuccess:
			text = words.T("If it succeeds: {0}", text)
		case when == play.OnFailure:
			text = words.T("If it fails: {0}", text)
		}
		sentences = append(sentences, text)
	}
	return joined(" ", sentences...)
}

func (g *guide) effects(consequences []play.Consequence) words.Text {
	var wars []engine.Seat
	var sentences []words.Text
	for _, c := range consequences {
		if c.Effect != play.StartsWar {
			sentences = append(sentences, g.effect(c))
		} else if !slices.Contains(wars, c.Seat) {
			wars = append(wars, c.Seat)
		}
	}
	if slices.Sort(wars); len(wars) > 0 {
		sentences = slices.Insert(sentences, 0, words.T("This means war with {0}.", powers(wars)))
	}
	return joined(" ", sentences...)
}

func (g *guide) effect(c play.Consequence) words.Text {
	switch c.Effect {
	case play.TurnsNeutral:
		return joined(" ", words.T("{0} joins {1}.", g.place(c.Space), data.PowerName(c.Seat)),
			when(c.Rule == play.RuleEgypt, words.T("The Arab-Israeli battle follows, and can turn more neutrals.")))
	case play.CallsGuard:
		return words.T("The USA calls out the National Guard.")
	case play.EndsPact:
		return words.T("China's extra income ends.")
	case play.InvitesReply:
		if c.Rule == play.RuleNeutralReply {
			return g.explain(c.Rule)
		}
		return words.T("{0} may answer with missiles, even if yours is a dud.", data.PowerName(c.Seat))
	case play.BarsAttack:
		return words.T("You can never attack {0} again.", g.place(c.Space))
	case play.LosesAircraft:
		return words.T("Your aircraft in {0} have not landed, and will be lost.", g.place(c.Space))
	default:
		return words.T("Units that you have not placed are given up, and their price is refunded.")
	}
}
