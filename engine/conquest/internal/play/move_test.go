package play_test

import "testing"

func TestEachBorderTakesAMovePoint(t *testing.T) {
	s := rounds(t, 2)
	s.Put(blue, "spain", "2 rifle, 2 light-tank")
	for _, key := range []string{"france", "germany", "poland"} {
		s.Put(blue, key, "")
	}
	s.Refuses(blue, s.Move("spain", "germany", "1 rifle"), "out of reach")
	s.Refuses(blue, s.Move("spain", "poland", "1 light-tank"), "out of reach")
	s.Refuses(blue, s.Move("spain", "france", "3 rifle"), "has only 2")
	s.Refuses(blue, s.Move("spain", "spain", "1 rifle"), "another country")
	s.Do(blue, s.Move("spain", "germany", "1 light-tank"))
	s.CanAct("germany", "")
	s.Do(blue, s.Move("spain", "france", "2 rifle, 1 light-tank"))
	s.CanAct("france", "1 light-tank")
	s.Refuses(blue, s.Move("france", "germany", "1 rifle"), "only 0 can still act")
	s.Do(blue, s.Move("france", "germany", "1 light-tank"))

	pass(s)
	s.Holds(blue, "spain", "")
	s.CanAct("germany", "2 light-tank")
}

func TestSeaLanesAreBorders(t *testing.T) {
	s := rounds(t, 2)
	s.Put(blue, "alaska", "1 scientist, 1 rifle, 1 nuke, 1 sdi")
	s.Put(blue, "e-russia", "")
	s.Do(blue, s.Move("alaska", "e-russia", "1 scientist, 1 rifle, 1 nuke, 1 sdi"))
	s.Holds(blue, "e-russia", "1 scientist, 1 rifle, 1 nuke, 1 sdi")
	s.Refuses(blue, s.Launch(1, "e-russia", "mongolia", ""), "0 nukes ready")
}

func TestOnlyAircraftCrossAForeignCountry(t *testing.T) {
	s := rounds(t, 2)
	s.Put(blue, "spain", "1 heavy-tank, 2 bomber")
	s.Put(red, "france", "9 anti-air")
	s.Put(blue, "germany", "")
	s.Put(blue, "poland", "")
	s.Refuses(blue, s.Move("spain", "germany", "1 heavy-tank"), "out of reach")
	s.Refuses(blue, s.Move("spain", "france", "1 bomber"), "France is not yours")
	s.Refuses(blue, s.Move("spain", "poland", "1 bomber"), "out of reach")
	s.Do(blue, s.Move("spain", "germany", "2 bomber"))
	s.Holds(blue, "germany", "2 bomber")
	s.CanAct("germany", "")
}

func TestTheFreshestUnitsGoFirst(t *testing.T) {
	s := rounds(t, 2)
	s.Put(blue, "spain", "1 light-tank")
	s.Put(blue, "france", "1 light-tank")
	s.Put(blue, "germany", "")
	s.Do(blue, s.Move("spain", "france", "1 light-tank"))
	s.Do(blue, s.Move("france", "germany", "1 light-tank"))
	s.CanAct("germany", "1 light-tank")
	s.CanAct("france", "1 light-tank")
}
