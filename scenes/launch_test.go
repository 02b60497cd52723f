package scenes

import (
	"encoding/json"
	"fmt"
	"image"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"coldfront/engine"
	"coldfront/engine/save"
	"coldfront/game"
	"coldfront/scenes/internal/mapview"
	"coldfront/scenes/internal/party"
	"coldfront/scenes/internal/robot"
)

type (
	id      = robot.ID
	button  = robot.Button
	text    = robot.Text
	country = robot.Country
)

// program is how the test binary is told to be the game instead.
type program struct {
	Seed  uint64        // of every new game
	Setup *engine.Setup // starts a game at once, as the play command does
	Role  role
	// Unpainted lays every screen out, but spares the processor their pixels.
	Unpainted bool
	// Measured keeps the game's own trade of time for memory, which tests do without.
	Measured bool
	// DiscoveryPort is where on this machine LAN games are announced and sought.
	DiscoveryPort uint16
}

// reach keeps every socket of the probed game on loopback.
func (p program) reach() party.Reach {
	here := netip.AddrPortFrom(netip.MustParseAddr("127.0.0.1"), p.DiscoveryPort)
	return party.Reach{Interface: "127.0.0.1", Announce: here.String(), Ask: func() []netip.AddrPort { return []netip.AddrPort{here} }}
}

type role uint8

const (
	probed      role = iota // the game, for the robot to play
	shipped                 // the game just as the command runs it
	emptyWindow             // Ebitengine alone, as a yardstick
)

const (
	programVariable = "COLDFRONT_TEST_PROGRAM"
	plantedFault    = "a planted fault"

	// Keys that only the probed game knows.
	faultKey    = ebiten.KeyPause // lays a scene that panics over the others
	repaintKey  = ebiten.KeyF10   // paints the whole window afresh
	languageKey = ebiten.KeyF8    // switches between English and Polish
	scaleKey    = ebiten.KeyF9    // switches between the usual and the largest interface scale
)

func TestMain(m *testing.M) {
	order, ordered := os.LookupEnv(programVariable)
	if !ordered {
		os.Exit(m.Run())
	}
	var p program
	err := json.Unmarshal([]byte(order), &p)
	if err == nil {
		err = p.run()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (p program) run() error {
	launch := Launch{Version: "test", Setup: p.Setup}
	switch p.Role {
	case shipped:
		return Run(launch)
	case emptyWindow:
		ebiten.SetWindowSize(windowWidth, windowHeight)
		return ebiten.RunGame(emptyGame{})
	}
	a, err := newApp(launch, save.Folders(), p.reach())
	if err != nil {
		return err
	}
	a.seed = func() uint64 { return p.Seed }
	probe := robot.NewProbe(a.shell, func() (*mapview.View, []string) { return a.atlas.view, a.atlas.keys })
	speck := ebiten.NewImageWithOptions(image.Rect(640, 360, 641, 361), nil) // on the map, which settles only once it is drawn
	collectSeldom := sync.OnceFunc(func() { debug.SetGCPercent(200) })
	a.shell.AfterFrame = func() {
		if !p.Measured {
			collectSeldom()
		}
		probe.AfterFrame()
		if p.Unpainted {
			a.shell.UI.Paint(speck)
		}
		if inpututil.IsKeyJustPressed(faultKey) {
			a.shell.Push(faultyScene{})
		}
		if inpututil.IsKeyJustPressed(repaintKey) {
			a.shell.UI.Invalidate()
		}
		settings := &a.shell.Settings
		if inpututil.IsKeyJustPressed(languageKey) {
			settings.Language = map[string]string{"en": "pl", "pl": "en"}[a.shell.Language()]
		}
		if inpututil.IsKeyJustPressed(scaleKey) {
			settings.Scale = 100 + game.LargestScale - settings.Scale
		}
	}
	return a.run()
}

type faultyScene struct{}

func (faultyScene) Update(*game.Shell) { panic(plantedFault) }

type emptyGame struct{}

func (emptyGame) Update() error                       { return nil }
func (emptyGame) Draw(*ebiten.Image)                  {}
func (emptyGame) Layout(width, height int) (int, int) { return width, height }

const windowWidth, windowHeight = 1280, 720

// computer is a player's machine: a display, and a home folder that outlasts each launch.
type computer struct {
	t       testing.TB
	display *robot.Display
	home    string
}

// newComputer has the weather standing still and the display dark, which leaves the processor
// to the tests. Benchmarks get the game as players do.
func newComputer(t testing.TB) *computer {
	t.Helper()
	c := &computer{t: t, home: t.TempDir(), display: robot.NewDisplay(t)}
	c.display.Dark = !c.measured() && os.Getenv(picturesVariable) == ""
	c.setWeather(false)
	return c
}

func (c *computer) measured() bool {
	_, benchmark := c.t.(*testing.B)
	return benchmark
}

// lit is for tests that look at pixels.
func (c *computer) lit() *computer {
	c.display.Dark = false
	return c
}

func (c *computer) setWeather(moving bool) {
	c.write("settings.toml", fmt.Appendf(nil, "width = %d\nheight = %d\nanimate_weather = %v\n", windowWidth, windowHeight, moving))
}

func (c *computer) launch(p program) *robot.Window {
	c.t.Helper()
	p.Measured = c.measured()
	return robot.Open(c.t, c.display, p.command(c.t, c.home))
}

func (p program) command(t testing.TB, home string) *exec.Cmd {
	t.Helper()
	command := exec.Command(must(os.Executable())(t))
	command.Env = append(os.Environ(), "COLDFRONT_HOME="+home, programVariable+"="+string(must(json.Marshal(p))(t)))
	// Scripts read English, and must not reach the developer's speakers.
	nowhere := filepath.Join(home, "no-sound")
	command.Env = append(command.Env, "LANGUAGE=en", "LC_ALL=C.UTF-8", "PULSE_SERVER=unix:"+nowhere, "ALSA_CONFIG_PATH="+nowhere)
	return command
}

func (c *computer) path(name string) string { return filepath.Join(c.home, name) }

func (c *computer) write(name string, content []byte) {
	c.t.Helper()
	if err := save.WriteFile(c.path(name), content); err != nil {
		c.t.Fatal(err)
	}
}

// must(f())(t) is f's value, and fails the test on its error.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
