package data

// Figures mirrors rules.toml, which explains each of them. A number must be
// written there, and lie within its field's range.
type Figures struct {
	War struct {
		WestRound  int `toml:"west_round" range:"1 1000"`
		PactRound  int `toml:"pact_round" range:"1 1000"`
		PactIncome int `toml:"pact_income" range:"0 1000"`
	} `toml:"war"`
	Battle struct {
		Highest        int `toml:"highest" range:"1 6"`
		AANeed         int `toml:"aa_need" range:"0 6"`
		Damaged        int `toml:"damaged" range:"1 6"`
		Repair         int `toml:"repair" range:"0 1000"`
		Bombard        int `toml:"bombard" range:"1 6"`
		DeckDefence    int `toml:"deck_defence" range:"1 6"`
		BomberInAir    int `toml:"bomber_in_air" range:"1 6"`
		AgainstBombers int `toml:"against_bombers" range:"1 6"`
		DeepNeed       int `toml:"deep_need" range:"0 6"`
		Sonar          int `toml:"sonar" range:"0 5"`
		Satellites     int `toml:"satellites" range:"0 5"`
		Homeland       int `toml:"homeland" range:"1 6"`
		FinlandKills   int `toml:"finland_kills" range:"1 20"`
		AfghanDefence  int `toml:"afghan_defence" range:"1 6"`
	} `toml:"battle"`
	Room struct {
		Transport    int `toml:"transport" range:"1 20"`
		Deck         int `toml:"deck" range:"1 20"`
		Fighter      int `toml:"fighter" range:"1 20"`
		Helicopter   int `toml:"helicopter" range:"1 20"`
		TroopCarrier int `toml:"troop_carrier" range:"1 20"`
		Marines      int `toml:"marines" range:"1 20"`
	} `toml:"room"`
	Placement struct {
		Outposts     int `toml:"outposts" range:"0 100"`
		China        int `toml:"china" range:"0 100"`
		ChinaFactory int `toml:"china_factory" range:"0 100"`
	} `toml:"placement"`
	Influence struct {
		Attempts     int            `toml:"attempts" range:"0 100"`
		Need         int            `toml:"need" range:"0 6"`
		Rate         int            `toml:"rate" range:"0 100"`
		WarsawRates  map[string]int `toml:"warsaw_rates"`
		AmericaRound int            `toml:"america_round" range:"1 1000"`
	} `toml:"influence"`
	WestIndies struct {
		Price    int            `toml:"price" range:"0 1000"`
		Need     int            `toml:"need" range:"0 6"`
		Garrison map[string]int `toml:"garrison"`
		Fleet    map[string]int `toml:"fleet"`
	} `toml:"west_indies"`
	Opening struct {
		Units            map[string]int `toml:"units"`
		Targets          []string       `toml:"targets"`
		KoreaPrice       int            `toml:"korea_price" range:"0 1000"`
		SecondAttackFrom int            `toml:"second_attack_from" range:"1 6"`
		AfghanIncome     int            `toml:"afghan_income" range:"0 1000"`
	} `toml:"opening"`
	Israel struct {
		Iraq            map[string]int `toml:"iraq"`
		Syria           map[string]int `toml:"syria"`
		SyriaInNATO     map[string]int `toml:"syria_in_nato"`
		SaudiArabia     map[string]int `toml:"saudi_arabia"`
		Defenders       map[string]int `toml:"defenders"`
		InfantryDefence int            `toml:"infantry_defence" range:"1 6"`
		Kills           int            `toml:"kills" range:"1 20"`
	} `toml:"israel"`
	Defeat struct {
		Tribute        int            `toml:"tribute" range:"0 1000"`
		MajorValue     int            `toml:"major_value" range:"0 1000"`
		BritainTribute int            `toml:"britain_tribute" range:"0 1000"`
		BritainUnits   map[string]int `toml:"britain_units"`
		AmericaTribute int            `toml:"america_tribute" range:"0 1000"`
		NationalGuard  int            `toml:"national_guard" range:"0 100"`
		ChinaCapitals  int            `toml:"china_capitals" range:"1 3"`
	} `toml:"defeat"`
	Spies struct {
		Start             int `toml:"start" range:"0 100"`
		TheftFrom         int `toml:"theft_from" range:"1 6"`
		SafeFrom          int `toml:"safe_from" range:"1 6"`
		CaughtNeed        int `toml:"caught_need" range:"0 6"`
		CaughtFailingNeed int `toml:"caught_failing_need" range:"0 6"`
		SaboteurNeed      int `toml:"saboteur_need" range:"0 6"`
		DefectionFrom     int `toml:"defection_from" range:"1 6"`
		DefectionPercent  int `toml:"defection_percent" range:"0 1000"`
	} `toml:"spies"`
	Missiles struct {
		Start         []int `toml:"start" range:"0 100"`
		Need          int   `toml:"need" range:"0 6"`
		ChinaNeed     int   `toml:"china_need" range:"0 6"`
		ChinaHalfNeed int   `toml:"china_half_need" range:"0 6"`
		ChinaRange    int   `toml:"china_range" range:"1 20"`
		ClosedRounds  int   `toml:"closed_rounds" range:"1 20"`
		LastingLoss   int   `toml:"lasting_loss" range:"0 1000"`
		LaunchFrom    int   `toml:"launch_from" range:"1 6"`
		ReplyFrom     int   `toml:"reply_from" range:"1 6"`
	} `toml:"missiles"`
	Research struct {
		Price         int `toml:"price" range:"1 1000"`
		From          int `toml:"from" range:"1 6"`
		HeavyDice     int `toml:"heavy_dice" range:"1 20"`
		CruiserRange  int `toml:"cruiser_range" range:"1 20"`
		BomberRange   int `toml:"bomber_range" range:"1 20"`
		CruiserDice   int `toml:"cruiser_dice" range:"1 20"`
		BomberDice    int `toml:"bomber_dice" range:"1 20"`
		CruiseNeed    int `toml:"cruise_need" range:"0 6"`
		StealthMarks  int `toml:"stealth_marks" range:"0 100"`
		StealthAttack int `toml:"stealth_attack" range:"1 6"`
		Discount      int `toml:"discount" range:"0 1000"`
		InfraRed      int `toml:"infra_red" range:"1 6"`
		Phalanx       int `toml:"phalanx" range:"0 5"`
	} `toml:"research"`
}
