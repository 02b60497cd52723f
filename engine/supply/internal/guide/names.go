package guide

import (
	"coldfront/engine"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

// Terrains, by data.Terrain. A key is also the name of its icon.
var (
	TerrainKeys  = [...]string{"forest", "city", "field"}
	TerrainNames = [...]words.Text{words.T("Forest"), words.T("City"), words.T("Field")}
)

var (
	backdrops  = [...]string{"forest", "city", "plains"}
	traitIcons = [...]string{"supply", "forest", "city", "field", "forest", "city", "field"}
	planNames  = [...]words.Text{words.T("Any"), words.T("Storm"), words.T("Outflank"), words.T("Ambush")}
	planHelp   = [...]words.Text{
		words.T("The dice pick a plan, so nobody can guess it."),
		words.T("It beats Outflank, and loses to Ambush."),
		words.T("It beats Ambush, and loses to Storm."),
		words.T("It beats Storm, and loses to Outflank."),
	}
	factors = [...]engine.Fact{
		combat.Tactics:        {Icon: "tactics", Label: words.T("Tactics")},
		combat.Fortification:  {Icon: "fortification", Label: words.T("Fortifications")},
		combat.AirSupport:     {Icon: "air-support", Label: words.T("Air support")},
		combat.AttackerMorale: {Icon: "morale", Label: words.T("Attacker's morale")},
		combat.DefenderMorale: {Icon: "morale", Label: words.T("Defender's morale")},
		combat.Weather:        {Icon: "rain", Label: words.T("Weather")},
		combat.FailedSurprise: {Icon: "surprise", Label: words.T("Failed surprise")},
	}
	thresholdHelp = words.T("The lower a side's threshold, the more damage it deals. The lower one also wins a tie.")
)

// Signed writes a change with its sign.
func Signed(n int) words.Text {
	if n > 0 {
		return words.T("+{0}", words.Int(n))
	}
	return number(n)
}

// Percent writes a whole percentage.
func Percent(n int) words.Text { return words.T("{0}%", number(n)) }

func number(n int) words.Text {
	if n < 0 {
		return words.T("−{0}", words.Int(-n))
	}
	return words.Int(n)
}

func roundUp(p data.Points) int { return int((p + data.Half) / data.One) }

func toneIf(holds bool, tone engine.Tone) engine.Tone {
	if holds {
		return tone
	}
	return engine.Even
}

// named is the field of a control that is the only one of its kind.
func named(name string) engine.Field { return engine.Field{Name: name} }
