package main

import "math"

func (s synth) clang(hz, ring float64) wave {
	return struck(steel, hz, 0.001, ring).add(0, 0.8, s.tap(2*hz, 1, 0.05)).low(4500).level(1)
}

// shot is a crack, a roar and a thump. Size 1 is a rifle; bigger is deeper and longer.
func (s synth) shot(size float64) wave {
	depth := math.Sqrt(size)
	return s.roar(4200/math.Sqrt(depth), 650/depth, 0.28*size).
		add(0, 0.5, s.tap(2200/depth, 0.8, 0.03*depth)).
		add(0, 0.45, thump(230/math.Sqrt(depth), 95/math.Sqrt(depth), 0.14*size)).drive(2.2).low(6000)
}

func armor(s synth) wave {
	ricochet := s.rush(glide(3000, 1300, 0.4), 22, 0.02, 0.33)
	return s.clang(480, 0.4).add(0, 0.5, thump(220, 140, 0.1)).add(0.02, 0.2, ricochet).room(0.5, 0.25)
}

func fall(s synth) wave {
	return thump(170, 80, 0.22).gain(0.45).add(0, 0.9, s.roar(1400, 350, 0.25)).
		add(0.13, 0.25, thump(120, 65, 0.2)).add(0.13, 0.6, s.roar(900, 300, 0.3)).
		add(0.04, 0.3, s.debris(9, 1300, 0.3)).drive(1.3).room(0.4, 0.2)
}

func explosion(s synth) wave {
	return s.roar(2800, 260, 1.5).add(0, 0.55, thump(130, 48, 0.7)).add(0.07, 0.5, s.roar(1800, 300, 0.7)).
		drive(2).add(0.15, 0.16, s.debris(45, 1400, 1.1)).room(1.1, 0.35)
}

func chariot(s synth) wave {
	w := s.rush(steady(240), 1, 0.25, 1).shape(s.wander(0.3, 30)).gain(0.6).
		add(0.1, 0.18, s.debris(24, 1500, 0.8))
	for stride, weight := range []float64{0.7, 1, 0.75} {
		for _, beat := range []float64{0, 0.07, 0.135} {
			hoof := s.tap(s.between(550, 850), 5, 0.07).add(0, 0.6, thump(190, 110, 0.07))
			w = w.add(0.28*float64(stride)+beat+s.between(0, 0.01), weight*s.between(0.7, 1), hoof)
		}
	}
	return w.drive(1.5).low(4000).room(0.4, 0.2)
}

func blade(s synth) wave {
	return s.rush(glide(500, 2400, 0.25), 2, 0.09, 0.15).gain(0.55).
		add(0.1, 1, s.clang(1020, 0.4)).add(0.1, 0.4, thump(240, 150, 0.07)).
		add(0.11, 0.18, s.rush(glide(3600, 2500, 0.2), 6, 0.01, 0.22)).room(0.5, 0.25)
}

func pistol(s synth) wave {
	return s.shot(0.6).add(0.07, 0.08, s.clang(1500, 0.05)).add(0.2, 0.8, s.shot(0.62)).room(0.5, 0.35)
}

func rifle(s synth) wave {
	return s.shot(1).add(0.1, 0.75, s.shot(0.95)).add(0.205, 0.85, s.shot(1.1)).echo(0.17, 0.2).room(0.7, 0.3)
}

func cannon(s synth) wave {
	return s.shot(3).add(0, 0.15, s.clang(210, 0.4)).add(0.42, 0.05, s.clang(390, 0.15)).echo(0.21, 0.2).room(0.9, 0.3)
}

func artillery(s synth) wave {
	shell := s.rush(glide(1700, 700, 1.6), 16, 0.35, 0.95)
	return s.shot(5).low(1600).echo(0.27, 0.3).add(0.15, 0.13, shell).room(1.2, 0.35)
}

func flak(s synth) wave {
	var w wave
	for i := range 3 {
		at := 0.16 * float64(i)
		w = w.add(at, 1, s.shot(1.4).low(1900)).add(at, 0.15, s.clang(330, 0.12)).
			add(at+0.4, 0.4, s.roar(1500, 400, 0.4))
	}
	return w.room(0.9, 0.35)
}

func rocket(s synth) wave {
	motor := s.rush(glide(2200, 600, 1.1), 1.1, 0.08, 1).shape(s.wander(0.55, 70))
	return s.shot(1.2).low(1500).gain(0.6).add(0.02, 1, motor).
		add(0.02, 0.4, s.rush(steady(170), 1, 0.05, 0.7)).room(0.8, 0.3)
}

func jet(s synth) wave {
	doppler := func(hz float64) curve {
		return func(t float64) float64 { return hz * (1 - 0.33*math.Tanh((t-0.5)*5)) }
	}
	passing := func(t float64) float64 { return 1 / (1 + 9*(t-0.5)*(t-0.5)) }
	return s.rush(doppler(1200), 0.9, 0.4, 1.5).add(0, 0.3, s.rush(doppler(2500), 25, 0.35, 1.1)).
		add(0.1, 0.9, s.rush(doppler(240), 0.8, 0.45, 1.5).shape(s.wander(0.5, 35))).
		shape(passing).room(0.8, 0.3)
}

// bomb is the release and the fall only, as it may miss.
func bomb(s synth) wave {
	engines := tone(1.2, glide(88, 76, 2), 0.6, 1, 0.7, 0.5, 0.3, 0.2).shape(s.wander(0.6, 18))
	whistle := s.rush(func(t float64) float64 { return 1700 - 1000*t }, 30, 0.4, 0.95)
	return engines.shape(swell(0.2, 0.8, 1.2)).level(0.7).add(0, 0.6, s.rush(steady(260), 0.8, 0.2, 1.2)).
		add(0.03, 0.4, s.clang(260, 0.14)).add(0.08, 0.55, whistle).room(0.8, 0.3)
}

func launch(s synth) wave {
	return s.shot(4).low(900).gain(0.6).
		add(0.05, 1, s.rush(glide(70, 220, 3), 0.7, 0.6, 3.2).shape(s.wander(0.5, 25))).
		add(0.1, 0.6, s.rush(glide(300, 1500, 4), 1, 0.9, 2.9).shape(s.wander(0.4, 80))).
		drive(1.5).room(1.5, 0.35)
}

func intercept(s synth) wave {
	var beam wave
	for _, hz := range []float64{700, 1050, 1410} {
		beam = beam.add(0, 0.3, s.rush(glide(hz/2, 2*hz, 0.6), 18, 0.2, 0.32))
	}
	return beam.add(0.24, 1, s.shot(2.6).high(130).echo(0.24, 0.3)).
		add(0.3, 0.15, s.debris(30, 2200, 1)).room(1.6, 0.45)
}

func blast(s synth) wave {
	rumble := s.rush(glide(260, 60, 6), 0.6, 0.7, 6.5).low(700).shape(s.wander(0.4, 7))
	return s.roar(3400, 220, 4).add(0, 0.7, thump(95, 36, 2.6)).add(0.1, 0.8, rumble).
		add(0.3, 0.2, s.rush(glide(1400, 300, 3.5), 0.8, 0.6, 4)).drive(2).
		add(0.7, 0.05, s.debris(90, 900, 3.5)).echo(0.4, 0.3).room(2.4, 0.35)
}

func winter(s synth) wave {
	w := s.rush(glide(1100, 330, 5), 4, 1.4, 5.5).gain(0.55).add(0.5, 0.15, s.debris(30, 2600, 3.5))
	for _, note := range []string{"D2", "A2", "F3", "E4"} {
		w = w.add(0, 0.2, s.bowed(note, 0, 5.5, 2.4, 700))
	}
	for i, note := range []string{"A5", "F5", "E5", "D5"} {
		w = w.add(0.5+0.7*float64(i), 0.45, bell(note, 2.4))
	}
	return w.room(2.8, 0.6)
}
