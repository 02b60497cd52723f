package lore

import (
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

// Entry explains one rule.
type Entry struct {
	Rule        play.Rule
	Title, Text words.Text
}

// Chapter is the rules on one subject.
type Chapter struct {
	Title   words.Text
	Icon    string
	Entries []Entry
}

// Chapters explains every rule that an event or a warning can name.
func Chapters(r *data.Rules) []Chapter {
	return []Chapter{
		{words.T("Basic rules"), "book", basics(r)},
		{words.T("The neutrals"), "influence", neutrals(r)},
		{words.T("The East"), "guard", east(r)},
		{words.T("The West"), "marine", west(r)},
		{words.T("Aircraft and subs"), "fighter", aircraft(r)},
		{words.T("Nuclear weapons"), "radioactive", missiles(r)},
		{words.T("Victory and surrender"), "trophy", victory(r)},
		{words.T("Technologies"), "technology", technologies(r)},
	}
}

// Explain finds a rule's entry, and its chapter's icon. One that has none goes by its number.
func Explain(r *data.Rules, rule play.Rule) (entry Entry, icon string) {
	for _, chapter := range Chapters(r) {
		for _, entry := range chapter.Entries {
			if entry.Rule == rule {
				return entry, chapter.Icon
			}
		}
	}
	return Entry{Rule: rule, Title: words.Raw(rule.String())}, "book"
}

func technologies(r *data.Rules) (entries []Entry) {
	for tech := range play.TechCount {
		fact := Tech(r, tech)
		entries = append(entries, Entry{play.RuleHeavyBombing + play.Rule(tech), fact.Label, fact.Help})
	}
	return entries
}

func basics(r *data.Rules) []Entry {
	return []Entry{
		{play.RuleWar, words.T("War"),
			words.T("Nobody starts at war, but a war never ends. The East may declare war at once, the West from round {0}. War with one Western power is war with both.", words.Int(r.War.WestRound))},
		{play.RuleBlitz, words.T("Blitz"),
			words.T("A tank can take an enemy territory that has no defenders, and go one step further.")},
		{play.RuleLanding, words.T("Landing places"),
			words.T("Aircraft must land by the end of the turn, on a carrier or on land that was friendly when the turn began. Otherwise they are lost.")},
		{play.RuleCargo, words.T("Cargo"),
			words.T("Troops aboard never fire, and sink with their ship. A transport stops once it has unloaded.")},
		{play.RuleFlak, words.T("AA fire"),
			words.T("An AA gun rolls a die at each attacking aircraft that enters its territory, and downs one for each {0}.", words.Int(r.Battle.AANeed))},
		{play.RuleBattle, words.T("Battle"),
			words.T("Each unit rolls a die, and hits on its value or less. Owners choose their losses, and defenders that were hit still fire back.")},
		{play.RuleStalemate, words.T("Retreat"),
			words.T("After any round the attacker may fall back to a space that it came from. If neither side can hit the other, the battle ends.")},
		{play.RuleSubs, words.T("Subs"),
			words.T("Attacking subs roll first, and what they sink does not fire. After any round a sub may slip away.")},
		{play.RuleDeck, words.T("Carriers"),
			words.T("Aircraft defend with their carrier. If it sinks, they need another deck or friendly land beside the zone.")},
		{play.RuleDamage, words.T("Damaged battleships"),
			words.T("A first hit only damages a battleship. It then fights at {0}, and cannot attack until it is repaired for {1} beside friendly land.", words.Int(r.Battle.Damaged), words.Int(r.Battle.Repair))},
		{play.RuleAmphibious, words.T("Landings"),
			words.T("Troops land only once the zone is clear of enemy ships. If no sea battle was needed, each battleship fires a shot at {0}. Nobody retreats from a landing.", words.Int(r.Battle.Bombard))},
		{play.RuleCapture, words.T("Capture"),
			words.T("Only a surviving land unit takes a territory, with its factory and AA gun. An ally's original land goes back to the ally.")},
		{play.RuleRaid, words.T("Strategic raid"),
			words.T("Each bomber that gets past the AA gun rolls a die, and the factory's owner pays the total to the bank.")},
		{play.RulePlacement, words.T("Placement"),
			words.T("A territory held since the turn began takes foot units up to its value, and as many others if it has a factory. What cannot be placed is refunded.")},
		{play.RuleAirlift, words.T("Airlift"),
			words.T("A bomber can carry one paratrooper, Spetsnaz or SEAL instead of fighting. Nobody retreats from a battle with airlifted troops.")},
		{play.RuleInfluence, words.T("Influence"),
			words.T("Each turn a power may court {0} neutrals that are open to it. It pays, win or lose, and the country joins it on {1} or less.", words.Int(r.Influence.Attempts), words.Int(r.Influence.Need))},
		{play.RuleEnding, words.T("Round limit"),
			words.T("If the game has a round limit, the power whose income has grown most wins when it runs out.")},
	}
}

func neutrals(r *data.Rules) []Entry {
	return []Entry{
		{play.RuleAfrica, words.T("Africa takes sides"),
			words.T("An African neutral that survives an attack joins NATO against WARSAW, WARSAW against the West, and the USA against China.")},
		{play.RulePakistanHeld, words.T("If Pakistan beats off the East"),
			words.T("If Pakistan beats off WARSAW or China, it joins NATO.")},
		{play.RulePakistanFell, words.T("If the East takes Pakistan"),
			words.T("If WARSAW or China takes neutral Pakistan, India joins NATO.")},
		{play.RuleIndiaHeld, words.T("If India beats off the East"),
			words.T("If India beats off WARSAW or China, it joins NATO, and Pakistan joins the attacker.")},
		{play.RuleIndiaFell, words.T("If the East takes India"),
			words.T("If WARSAW or China takes neutral India, Pakistan joins NATO.")},
		{play.RuleBound, words.T("South America waits"),
			words.T("Before round {0}, units gained in South America cannot move, and nothing attacks from there. Only the USA and WARSAW can court these countries.", words.Int(r.Influence.AmericaRound))},
		{play.RuleCuba, words.T("Revolution in the West Indies"),
			words.T("WARSAW can court the West Indies for {0}. On {1} or less they join it, with a new garrison.", words.Int(r.WestIndies.Price), words.Int(r.WestIndies.Need))},
		{play.RuleCubaInvasion, words.T("Invasion of the West Indies"),
			words.T("Once in the game, in a round in which WARSAW has courted the West Indies, the USA may attack them without a war.")},
		{play.RuleCubaHeld, words.T("The invasion fails"),
			words.T("If the neutral West Indies beat off that US attack, they join WARSAW.")},
		{play.RuleCubaFleet, words.T("A Caribbean fleet"),
			words.T("In the round after the West Indies join it, WARSAW gets free ships beside them.")},
		{play.RuleFreeIsland, words.T("Free islands"),
			words.T("An unowned Pacific island goes to the first power that puts a land unit on it.")},
		{play.RuleIraq, words.T("If WARSAW wins Iraq over"),
			words.T("If WARSAW wins Iraq by influence, Saudi Arabia joins NATO.")},
		{play.RuleRollIn, words.T("Roll-In"),
			words.T("WARSAW's land units enter neutral Iraq without a fight, and it joins WARSAW. Saudi Arabia, Syria and Trans-Jordan then join NATO.")},
		{play.RuleLibya, words.T("If WARSAW gains Libya"),
			words.T("If WARSAW gains neutral Libya, Algeria joins NATO.")},
		{play.RuleEgypt, words.T("If WARSAW wins Egypt over"),
			words.T("If WARSAW wins Egypt by influence, Trans-Jordan joins NATO, and the Arab-Israeli battle is fought at once.")},
		{play.RuleIsrael, words.T("The Arab-Israeli battle"),
			words.T("It is fought with armies of its own, which vanish afterwards. Israel's infantry defend at {0}, and each hit of its infantry or fighters kills {1}.", words.Int(r.Israel.InfantryDefence), words.Int(r.Israel.Kills))},
		{play.RuleIsraelHeld, words.T("Israel holds"),
			words.T("Saudi Arabia and Syria join NATO, and a neutral Iraq can from then on only be taken by force.")},
		{play.RuleIsraelFell, words.T("Israel falls"),
			words.T("Trans-Jordan loses its army, and goes with Iraq.")},
		{play.RuleGuests, words.T("Bases on neutral soil"),
			words.T("NATO may use neutral Saudi Arabia, and the USA neutral Syria and, once at war, Japan. Attacking the host, even by missile, then means war with its guests.")},
	}
}

func east(r *data.Rules) []Entry {
	return []Entry{
		{play.RuleKorea, words.T("South Korea"),
			words.T("Attacking South Korea means war with the West, unless WARSAW pays the USA {0} for it in round 1.", words.Int(r.Opening.KoreaPrice))},
		{play.RuleFinland, words.T("Winter war"),
			words.T("In round 1, each hit by Finland's defenders kills {0} attackers.", words.Int(r.Battle.FinlandKills))},
		{play.RuleAfghanistan, words.T("Afghanistan"),
			words.T("Its neutral infantry defend at {0}. If WARSAW takes it, that is war with the West. If WARSAW fails, it may never try again.", words.Int(r.Battle.AfghanDefence))},
		{play.RuleAfghanIncome, words.T("Afghan income"),
			words.T("WARSAW collects {0} more while it holds Afghanistan.", words.Int(r.Opening.AfghanIncome))},
		{play.RuleOpening, words.T("The opening attack"),
			words.T("WARSAW begins with free units on its borders, and in round 1 must attack South Korea, Germany, Turkey, Finland or Afghanistan.")},
		{play.RuleSecondAttack, words.T("Breakthrough"),
			words.T("After its battles of round 1 WARSAW may roll once. On {0} or more, the victors of one battle attack again.", words.Int(r.Opening.SecondAttackFrom))},
		{play.RuleTheft, words.T("Stealing technology"),
			words.T("A spy copies another power's technology on {0} or more. Unless it rolls {1}, the victim may catch it.", words.Int(r.Spies.TheftFrom), words.Int(r.Spies.SafeFrom))},
		{play.RuleSabotage, words.T("Sabotage"),
			words.T("The factory's owner rolls a die, and catches the spy on {0}. If the spy gets through, it rolls a die, and the owner loses that much money.", words.Int(r.Spies.SaboteurNeed))},
		{play.RuleDefection, words.T("Defection"),
			words.T("WARSAW pays {0}% of an enemy unit's price, and on {1} the unit changes sides. The spy is safe.", words.Int(r.Spies.DefectionPercent), words.Int(r.Spies.DefectionFrom))},
		{play.RuleSpetsnaz, words.T("Spetsnaz"),
			words.T("They attack at {0} when airlifted.", words.Int(r.Types[data.Spetsnaz].Airlifted))},
		{play.RulePact, words.T("The Eastern pact"),
			words.T("China collects {0} more until it and WARSAW go to war. Neither may start one before round {1}.", words.Int(r.War.PactIncome), words.Int(r.War.PactRound))},
		{play.RuleHomeland, words.T("China's homeland"),
			words.T("Chinese foot units attack at {0} when they fight for an original Chinese territory. No tank moves two steps in mainland China.", words.Int(r.Battle.Homeland))},
		{play.RuleHitAndRun, words.T("Hit and run"),
			words.T("In the first round, attacking Chinese cruisers with movement left may leave before the defenders fire.")},
	}
}

func west(r *data.Rules) []Entry {
	return []Entry{
		{play.RuleNATOWaits, words.T("NATO never strikes first"),
			words.T("NATO attacks nobody until the round after it first goes to war.")},
		{play.RuleSonar, words.T("Sonar"),
			words.T("NATO's units defend {0} better in a sea battle with attacking Eastern subs.", words.Int(r.Battle.Sonar))},
		{play.RuleOutposts, words.T("NATO's outposts"),
			words.T("Each turn NATO may place {0} tanks, aircraft or ships where it has no factory.", words.Int(r.Placement.Outposts))},
		{play.RuleSeal, words.T("The SEAL"),
			words.T("It attacks at {0} when it comes by sea or by air.", words.Int(r.Types[data.Seal].Landed))},
		{play.RuleSealAtSea, words.T("The SEAL at sea"),
			words.T("From a ship in or beside a hostile zone, the SEAL can attack the ships there, and returns aboard if it lives.")},
		{play.RuleSealFound, words.T("The SEAL is found"),
			words.T("Only the USA knows where the SEAL is, until it fights or an enemy walks into its territory.")},
		{play.RuleGuardCalled, words.T("The National Guard"),
			words.T("The first time the East sets foot in the Western Hemisphere, {0} free infantry appear in each half of the United States.", words.Int(r.Defeat.NationalGuard))},
		{play.RuleSatellites, words.T("Spy satellites"),
			words.T("In one land battle a round, US infantry and marines attack {0} better.", words.Int(r.Battle.Satellites))},
		{play.RuleJapan, words.T("Japan"),
			words.T("An attack on Japan, its islands or its ships makes them all join the USA, which goes to war with the attacker.")},
		{play.RuleJoint, words.T("Joint attacks"),
			words.T("On NATO's turn, US units can join an attack if they set out together with NATO's. They then rest during the USA's turn.")},
	}
}

func aircraft(r *data.Rules) []Entry {
	return []Entry{
		{play.RuleOnDeck, words.T("Helicopters on deck"),
			words.T("On a carrier, helicopters defend at {0}.", words.Int(r.Battle.DeckDefence))},
		{play.RuleChase, words.T("The chase"),
			words.T("An attacking helicopter with movement to spare may follow a withdrawing sub, and fire once more.")},
		{play.RuleHeavyLift, words.T("Heavy helicopters"),
			words.T("The USA may mark one helicopter to carry a tank, and WARSAW one to carry {0} foot units.", words.Int(r.Room.TroopCarrier))},
		{play.RuleFreeFlight, words.T("Western airfields"),
			words.T("NATO's and the USA's fighters spend no movement to enter land that either held when the turn began.")},
		{play.RuleIntercept, words.T("Interception"),
			words.T("Fighters engage an enemy flight that crosses their space. It fights its way through, or turns back.")},
		{play.RuleEscorts, words.T("Escorts"),
			words.T("Fighters and helicopters fight and fall first. Only then do bombers fire, at {0}, and the interceptors at {1}.", words.Int(r.Battle.BomberInAir), words.Int(r.Battle.AgainstBombers))},
		{play.RuleRunDeep, words.T("Run deep"),
			words.T("Before aircraft attack, each defending sub rolls. On {0} or less they cannot hit it in that battle.", words.Int(r.Battle.DeepNeed))},
	}
}

func missiles(r *data.Rules) []Entry {
	return []Entry{
		{play.RuleHalfStrike, words.T("Duds"),
			words.T("A missile detonates on {0} or less, and China's on {1} or less. On {2}, China's kills only half of the units.", words.Int(r.Missiles.Need), words.Int(r.Missiles.ChinaNeed), words.Int(r.Missiles.ChinaHalfNeed))},
		{play.RuleLaunchWar, words.T("A launch is a war"),
			words.T("A power fires at most one missile a turn. The USA may aim only at its enemies. WARSAW and China declare war by firing.")},
		{play.RuleDetonation, words.T("Detonation"),
			words.T("If a missile detonates, everything in the territory is destroyed, and its value falls to 0. Nothing can enter or overfly it for {0} rounds.", words.Int(r.Missiles.ClosedRounds))},
		{play.RuleRecovery, words.T("Recovery"),
			words.T("Once a ruined territory reopens, its value rises by 1 a round, but stays {0} below what it was.", words.Int(r.Missiles.LastingLoss))},
		{play.RuleLaunchRoll, words.T("The President decides"),
			words.T("The USA launches only on a roll of {0}. Otherwise it keeps the missile.", words.Int(r.Missiles.LaunchFrom))},
		{play.RuleEasternReply, words.T("The East replies"),
			words.T("WARSAW and China may answer a launch at them with one free missile.")},
		{play.RuleUSReply, words.T("The USA replies"),
			words.T("The USA may answer a launch at the West with free missiles, at territories worth no more in all than the one that was aimed at.")},
		{play.RuleNeutralReply, words.T("A strike on a neutral"),
			words.T("After a launch at a neutral, the USA may reply on a roll of {0} or more. That starts a war.", words.Int(r.Missiles.ReplyFrom))},
	}
}

func victory(r *data.Rules) []Entry {
	return []Entry{
		{play.RuleWarsawWins, words.T("WARSAW's victory"),
			words.T("WARSAW wins when it holds both halves of the United States, and the West has no territory worth {0} or more.", words.Int(r.Defeat.MajorValue))},
		{play.RuleWestWins, words.T("The West's victory"),
			words.T("The West wins when WARSAW has surrendered and the West holds every Russian factory site, and Hopeh too while China fights on. The ally that holds Russia comes first.")},
		{play.RuleChinaWins, words.T("China's victory"),
			words.T("China wins when it holds all of its original land, and {0} of Russia, Great Britain and the Eastern United States.", words.Int(r.Defeat.ChinaCapitals))},
		{play.RuleChinaFalls, words.T("China surrenders"),
			words.T("China surrenders if it begins and ends a turn without Hopeh. It pays {0}, and loses its forces.", words.Int(r.Defeat.Tribute))},
		{play.RuleWarsawFalls, words.T("WARSAW surrenders"),
			words.T("WARSAW surrenders if it begins and ends a turn without a Russian factory site. It pays {0}, and loses its forces.", words.Int(r.Defeat.Tribute))},
		{play.RuleBritainFalls, words.T("Britain falls"),
			words.T("The first time Great Britain is taken, NATO pays the captor {0}, and loses some infantry and tanks.", words.Int(r.Defeat.BritainTribute))},
		{play.RuleAmericaTaken, words.T("America is taken"),
			words.T("The first time both halves of the United States are lost, the USA pays {0}.", words.Int(r.Defeat.AmericaTribute))},
		{play.RuleExile, words.T("Exile"),
			words.T("A USA that has lost both halves of its homeland plays on from what is left.")},
		{play.RuleUSAFalls, words.T("The USA surrenders"),
			words.T("The USA surrenders when the West holds nothing in North America, and nothing worth {0} or more.", words.Int(r.Defeat.MajorValue))},
	}
}
