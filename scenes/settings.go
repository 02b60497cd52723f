package scenes

import (
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
)

const scaleStep = 25

// settingsDialog changes the settings, each at once.
type settingsDialog struct{}

func (*settingsDialog) Update(shell *game.Shell) {
	u, settings := shell.UI, &shell.Settings
	r := dialog.Open(shell, words.T("Settings"), 560, dialog.Header+2*ui.Padding+3*dialog.Row)
	u.Scroll("settings", r, func(list *ui.Rect) {
		settings.Fullscreen = u.Switch("settings/fullscreen", dialog.Labelled(u, list, words.T("Full screen"), words.T("F11 switches it at any time.")), settings.Fullscreen)
		scale := ui.Stepper{
			Value: settings.Scale / scaleStep, Low: game.SmallestScale / scaleStep, High: game.LargestScale / scaleStep,
			Label: words.T("{0}%", words.Int(settings.Scale)),
		}
		area := dialog.Labelled(u, list, words.T("Interface scale"), words.T("The size of panels and text. A small window sets a limit to it."))
		if step := u.Stepper("settings/scale", area, scale); step != scale.Value {
			settings.Scale = step * scaleStep
		}
		area = dialog.Labelled(u, list, words.T("Moving weather"), words.T("With this off, rain and snow stand still and the game uses next to no power while you think."))
		settings.Weather = u.Switch("settings/weather", area, settings.Weather)
	})
}
