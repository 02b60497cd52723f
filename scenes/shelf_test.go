package scenes

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/assets"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
)

// cramped opens the title screen with the least room that layouts must do with.
func cramped(t *testing.T, p program) (c *computer, w *robot.Window, fits func(name string, shown ...robot.Target)) {
	c = newComputer(t)
	c.write("settings.toml", []byte("width = 1920\nheight = 1080\nscale = 200\nreduced_motion = true\n"))
	folder := os.Getenv(picturesVariable)
	p.Unpainted = folder == ""
	w = c.launch(p)
	return c, w, func(name string, shown ...robot.Target) {
		t.Helper()
		if misfits := w.Wait(shown...).Misfits; len(misfits) > 0 {
			t.Errorf("%s: %q", name, misfits)
		}
		if folder != "" {
			w.Hover(offTheMap)
			w.Rest(12)
			w.SaveScreenshot(filepath.Join(folder, name+".png"))
		}
	}
}

func TestTheLibraryHasEveryRuleSet(t *testing.T) {
	t.Parallel()
	_, w, fits := cramped(t, program{})
	for _, key := range rulesets.IDs()[1:] {
		rules := must(rulesets.Open(key, assets.BuiltIn()))(t)
		w.Click(id("calculator"), id("calculator/rules/"+key))
		fits("calculator "+key, id("calculator/attacker_wins"), text(rules.DuelForm().Recruits[0].Name.String()))
		w.Press(ebiten.KeyEscape)
		// The book opens at the same rule set.
		w.Click(id("reference"))
		fits("rule book "+key, text(rules.Primer()[0].Lead.String()))
		for page := 1; page < len(rules.Primer())+len(rules.Book()); page++ {
			w.Press(ebiten.KeyArrowRight)
			fits(fmt.Sprint("rule book ", key, " ", page))
		}
		w.Click(id("reference/rules/" + rulesets.Default))
		w.Press(ebiten.KeyEscape)
	}
}

func TestEachRuleSetKeepsItsDraft(t *testing.T) {
	t.Parallel()
	c, w, fits := cramped(t, program{Seed: 1})
	w.Click(id("new"), id("setup/add"))
	var last string
	for _, last = range rulesets.IDs()[1:] {
		info := must(rulesets.Open(last, assets.BuiltIn()))(t).Info()
		w.Click(id("setup/rules/" + last))
		w.Until("four seats", func(s robot.Screen) bool { return !s.Has(id("setup/seat/4/name")) })
		fits("new game "+last, id("setup/start"))
		if len(info.Roles) > 0 && w.Wait(text(info.Roles[0].Name.String())).Has(id("setup/seat/0/remove")) {
			t.Errorf("a power of %s can be removed", last)
		}
	}
	w.Click(id("setup/rules/" + rulesets.Default))
	w.Wait(id("setup/seat/4/name"))
	w.Click(id("setup/rules/"+last), id("setup/start"))
	saved := c.awaitSave(w, "the new game", func(e save.Entry) bool { return e.Rules == last })
	w.Kill()
	w = c.launch(program{Unpainted: true})
	w.Click(id("load"))
	w.Wait(text(saved.Rules.Info().Name.String() + " · Turn 1"))
}

func TestGuestsSeeTheHostsRuleSet(t *testing.T) {
	t.Parallel()
	tcp, udp := ports(t)
	_, host, hostFits := cramped(t, program{DiscoveryPort: udp})
	_, guest, guestFits := cramped(t, program{DiscoveryPort: udp})
	openLobby(host, tcp, "")
	guest.Click(id("join"))
	fill(guest, "party/name", "Bob")
	guest.Click(text("Ada's game"))
	for _, key := range rulesets.IDs()[1:] {
		guest.Click(id("lobby/ready"))
		guest.Wait(text("Waiting for the host"))
		host.Click(id("lobby/rules/" + key))
		info := must(rulesets.Open(key, assets.BuiltIn()))(t).Info()
		guestFits("guest "+key, text(info.Summary.String()), text("starts when everybody is ready"))
		hostFits("host "+key, text("Not ready"), text(fmt.Sprint(info.Name)))
		if host.Rest(2).Has(id("lobby/reply/more")) != info.Replies {
			t.Errorf("%s has replies: %t, and the lobby disagrees", key, info.Replies)
		}
	}
}
