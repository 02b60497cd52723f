package scenes

import (
	"io/fs"
	"maps"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/assets"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/paint/theme"
	"coldfront/scenes/internal/modkit"
	"coldfront/scenes/internal/mods"
)

// modsFolder lies beside the saves.
func modsFolder(home save.Home) string { return filepath.Join(filepath.Dir(home.Saves), "mods") }

func (a *app) openMods() {
	if a.modsScreen == nil {
		a.modsScreen = mods.New(a.library, func() *modkit.State { return a.mods })
	}
	if !a.shell.OnTop(a.modsScreen) {
		a.shell.Push(a.modsScreen)
	}
}

// followMods runs before each frame.
func (a *app) followMods() {
	a.installDropped(ebiten.DroppedFiles())
	select {
	case news := <-a.library.News():
		a.shell.Warn(news.Err)
		if news.Added != "" {
			a.announce(news.Added)
		}
	default:
	}
	if state := a.library.Adopt(); state != a.mods {
		before := a.mods
		a.mods = state
		a.reload(before.Files)
		a.warnOfMods(before)
	}
	_, _ = a.atlas.get(a.shell.UI.Kit()) // the scene that shows the map tells of its faults
}

func (a *app) installDropped(dropped fs.FS) {
	if dropped == nil {
		return
	}
	entries, err := fs.ReadDir(dropped, ".")
	a.shell.Warn(err)
	for _, entry := range entries {
		if onDisk, ok := entry.(ebiten.AbsPather); ok {
			a.library.Install(onDisk.AbsPath())
		}
	}
}

func (a *app) announce(file string) {
	a.shell.Notify("check", words.T("“{0}” is added to your mods, and switched on.", words.Raw(file)))
	if a.match == nil {
		a.openMods()
		a.modsScreen.Choose(file)
	}
}

// reload renews whatever was read from files that have changed.
func (a *app) reload(before *assets.Overlay) {
	files := a.mods.Files
	changed := func(prefixes ...string) bool { return files.Stamp(prefixes...) != before.Stamp(prefixes...) }
	if changed(theme.File) {
		a.shell.Warn(wearTheme(files))
	}
	if changed(theme.File, "fonts/", "icons/", "effects/", "battle/", words.Folder) {
		a.shell.Reload()
	}
	if changed("icons/logo.") {
		ebiten.SetWindowIcon(windowIcons(files))
	}
	if changed("sounds/") && a.speakers != nil {
		a.speakers.Reload()
	}
	if changed("rules/", "maps/") {
		a.reopenRules()
	}
	a.atlas.refresh(files)
}

func (a *app) reopenRules() {
	played := a.chosen()
	a.shelf.Stock(a.mods.Rules)
	rules, err := a.shelf.Rules(rulesets.Default)
	if a.shell.Warn(err); err == nil {
		a.rules = rules
	}
	if a.match == nil {
		return
	}
	if now, err := a.shelf.Rules(played.Info().ID); err == nil && !maps.Equal(now.Data(), played.Data()) {
		a.shell.Notify("info", words.T("The rules have changed. They apply to the next new game."))
	}
}

func wearTheme(files fs.FS) error {
	colours, err := theme.Load(files)
	if err == nil {
		paint.SetTheme(colours)
	}
	return err
}

// warnOfMods tells of the gravest problem of each mod that has new errors.
func (a *app) warnOfMods(before *modkit.State) {
	if before != nil && a.modsScreen != nil && a.shell.OnTop(a.modsScreen) {
		return
	}
	for _, m := range a.mods.NewErrors(before) {
		first := m.Problems[0]
		name, where, cause := words.Raw(m.Name), mods.Where(m, first), words.Raw(first.Cause)
		if m.Refused() {
			a.shell.Warn(words.Errorf("The mod “{0}” is left out. {1}: {2}", name, where, cause))
		} else {
			a.shell.Warn(words.Errorf("A file of the mod “{0}” is left out. {1}: {2}", name, where, cause))
		}
	}
}
