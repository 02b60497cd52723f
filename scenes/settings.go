package scenes

import (
	"slices"

	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
)

// settingsDialog changes the settings, each at once.
type settingsDialog struct {
	tags  []string
	names []words.Text
}

func (d *settingsDialog) Update(shell *game.Shell) {
	const heading = 36
	u := shell.UI
	r := dialog.Open(shell, words.T("Settings"), 1100, dialog.Header+2*ui.Padding+2*heading+7*dialog.Row)
	u.Scroll("settings", r, func(list *ui.Rect) {
		left, right := list.Column(0, 2, 36), list.Column(1, 2, 36)
		section := func(column *ui.Rect, title words.Text, rows func(*game.Shell, *ui.Rect)) {
			u.Text(column.CutTop(heading).Inset(4, 0), title, ui.Heading.Sized(16))
			rows(shell, column)
		}
		section(&left, words.T("Screen"), d.screenRows)
		section(&left, words.T("Sound"), soundRows)
		section(&right, words.T("Animation"), animationRows)
		section(&right, words.T("Comfort"), comfortRows)
		list.CutTop(max(left.Y, right.Y) - list.Y)
	})
}

func percentStepper(u *ui.UI, id string, r ui.Rect, value *int, low, high, step int) {
	stepper := ui.Stepper{Value: *value / step, Low: low / step, High: high / step, Label: words.T("{0}%", words.Int(*value))}
	if stepped := u.Stepper(id, r, stepper); stepped != stepper.Value {
		*value = stepped * step
	}
}

func (d *settingsDialog) screenRows(shell *game.Shell, list *ui.Rect) {
	u, settings := shell.UI, &shell.Settings
	if d.tags == nil {
		files := u.Kit().Files()
		for _, tag := range words.Languages(files) {
			if catalogue, err := words.Load(files, tag); err == nil {
				d.tags, d.names = append(d.tags, tag), append(d.names, words.Raw(catalogue.Name))
			}
		}
	}
	spoken := slices.Index(d.tags, shell.Language())
	if chosen := u.Choice("settings/language", dialog.Labelled(u, list, words.T("Language"), words.Text{}), d.names, spoken); chosen != spoken {
		settings.Language = d.tags[chosen]
	}
	settings.Fullscreen = u.Switch("settings/fullscreen", dialog.Labelled(u, list, words.T("Full screen"), words.T("F11 switches it at any time.")), settings.Fullscreen)
	area := dialog.Labelled(u, list, words.T("Interface scale"), words.T("The size of panels and text. A small window sets a limit to it."))
	const step = 25
	window, largest := u.Pixels(u.Screen).Size(), game.LargestScale
	for largest > max(settings.Scale, 100) && game.Scale(window, largest-step) == game.Scale(window, largest) {
		largest -= step
	}
	percentStepper(u, "settings/scale", area, &settings.Scale, game.SmallestScale, largest, step)
}

func soundRows(shell *game.Shell, list *ui.Rect) {
	const step = 5
	u, volumes := shell.UI, &shell.Settings.Volumes
	for _, volume := range []struct {
		id    string
		label words.Text
		value *int
	}{{"effects", words.T("Effects"), &volumes.Effects}, {"weather", words.T("Weather"), &volumes.Weather}, {"music", words.T("Music"), &volumes.Music}} {
		area := dialog.Labelled(u, list, volume.label, words.Text{})
		u.Text(area.CutRight(56), words.T("{0}%", words.Int(*volume.value)), ui.Number.Sized(20).Right())
		if moved := u.Slider("settings/volume/"+volume.id, area, *volume.value/step, 100/step, paint.Accent); moved != *volume.value/step {
			*volume.value = moved * step
		}
	}
}

func animationRows(shell *game.Shell, list *ui.Rect) {
	u, settings := shell.UI, &shell.Settings
	area := dialog.Labelled(u, list, words.T("Quick battles"), words.T("Battles play on the map, without the battle screen."))
	settings.QuickBattles = u.Switch("settings/quick", area, settings.QuickBattles)
	area = dialog.Labelled(u, list, words.T("Speed"), words.T("Of battles, and of other players' turns."))
	percentStepper(u, "settings/speed", area, &settings.Speed, game.SlowestSpeed, game.FastestSpeed, 50)
	area = dialog.Labelled(u, list, words.T("Moving weather"), words.T("With this off, rain and snow stand still and the game uses next to no power while you think."))
	settings.Weather = u.Switch("settings/weather", area, settings.Weather)
}

func comfortRows(shell *game.Shell, list *ui.Rect) {
	u, settings := shell.UI, &shell.Settings
	area := dialog.Labelled(u, list, words.T("Reduced motion"), words.T("Nothing shakes, drifts or glides."))
	settings.ReducedMotion = u.Switch("settings/motion", area, settings.ReducedMotion)
	area = dialog.Labelled(u, list, words.T("No flashes"), words.T("Gunfire and explosions don't flash."))
	settings.NoFlashes = u.Switch("settings/flashes", area, settings.NoFlashes)
	area = dialog.Labelled(u, list, words.T("Hints"), words.T("Cards that explain a rule set as you play it. Each is shown once."))
	again := ui.Button{Icon: "undo", Help: words.T("Show every hint again.")}
	if settings.HintsRead == "" {
		again.Refusal = words.Errorf("You have put no hint away yet.")
	}
	if u.Button("settings/hints/reset", area.CutRight(area.H), again) {
		settings.HintsRead, settings.NoHints = "", false
	}
	area.CutRight(4)
	settings.NoHints = !u.Switch("settings/hints", area, !settings.NoHints)
	area = dialog.Labelled(u, list, words.T("Keyboard"), words.T("The whole game can be played without a mouse."))
	if u.Button("settings/keys", area, ui.Button{Label: words.T("List of keys"), Size: 15, Key: "F2"}) {
		shell.Push(&keysDialog{})
	}
}
