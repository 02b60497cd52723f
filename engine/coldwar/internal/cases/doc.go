// Package cases checks NATO vs. Warsaw against its rule book. It holds only tests.
//
// The files in testdata have a case or more for each base rule (B), special
// rule (CW), ruling (R) and default for a decision out of turn (D):
//
//	B-10 B-16: The last defender fires back, and the territory falls
//	  round 2, warsaw's combat-move, at war with west
//	  put 2 tank in poland
//	  put 1 infantry in germany
//	  refuse move 2 tank from poland to spain: "no open way"
//	  move 2 tank from poland to germany
//	  fight in germany, rolling 3 4 / 2
//	  then germany is warsaw's with 1 tank
//
// A case opens with "new game", or with a round and a phase. The latter has the
// printed owners, the values in board_test.go and the starting cash that they give.
// It has no units but an idle AA gun for each power, which keeps its move phases
// from being skipped. The sentences that follow set the position (position_test.go),
// give orders (orders_test.go) and, after "then", state the outcome (outcome_test.go).
//
// An order comes from the seat that the game waits for, unless it starts with
// another, as in "usa: resign". It must roll exactly the dice that it lists, the
// attacker's first; "6x3" is three sixes, and a stroke only helps the eye.
// "refuse" wants a reason with the quoted words, and an unchanged game. "allow"
// wants the order to be legal, and does not give it.
//
// Units are the territory's owner's, or in an order the seat's own, until the
// list names a power: "1 tank, usa 2 marine, 1 stealth fighter".
//
// To run the cases of one rule:
//
//	go test ./engine/coldwar/internal/cases -run 'TestCases/CW-84[_:]'
package cases
