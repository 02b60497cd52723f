package robot

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// The display numbers that are tried, clear of those that desktops use.
const (
	FirstDisplay = 80
	LastDisplay  = 179
)

func init() {
	// It would note on each connection that the display asks for no password.
	xgb.Logger.SetOutput(io.Discard)
}

// Display is a virtual X display, for one window at a time. It has no window manager.
type Display struct {
	// Dark spares the processor the pixels of windows that open from now on. All of a
	// program's drawing code still runs, but there are no screenshots.
	Dark bool

	name     string
	conn     *xgb.Conn
	root     xproto.Window
	window   xproto.Window
	keyboard keyboard
}

// NewDisplay starts Xvfb for the length of a test, even on a desktop, whose
// mouse is not the robot's to move. If it cannot, the test is skipped, or fails under CI=true.
func NewDisplay(t testing.TB) *Display {
	t.Helper()
	d := &Display{}
	stop, err := d.start()
	if err == nil {
		t.Cleanup(stop)
		err = d.connect()
	}
	if err != nil {
		Unavailable(t, fmt.Errorf("this test needs a virtual display, from the package xvfb: %w", err))
	}
	return d
}

// Environ is what a program needs in its environment to draw there in software, and to take any text.
func (d *Display) Environ() []string {
	environ := []string{"DISPLAY=" + d.name, "LIBGL_ALWAYS_SOFTWARE=1", "LC_ALL=C.UTF-8", "XMODIFIERS="}
	if d.Dark {
		// Mesa's driver takes every command, and skips the last step, for which it needs no threads.
		environ = append(environ, "LP_NO_RAST=1", "LP_NUM_THREADS=0")
	}
	return environ
}

// Unavailable skips a test that this machine cannot run, or fails it under CI=true.
func Unavailable(t testing.TB, why error) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(why)
	}
	t.Skip(why)
}

func (d *Display) start() (stop func(), err error) {
	if runtime.GOOS != "linux" {
		return nil, errors.New("the game uses X11 only on Linux")
	}
	for number := FirstDisplay; number <= LastDisplay; number++ {
		d.name = fmt.Sprint(":", number)
		// With -terminate, it does not outlive a test that is killed.
		server := exec.Command("Xvfb", d.name, "-screen", "0", "3840x2160x24", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-terminate")
		var complaint bytes.Buffer
		server.Stderr = &complaint
		ready, err := server.StdoutPipe()
		if err == nil {
			err = server.Start()
		}
		if err != nil {
			return nil, err
		}
		if _, err := bufio.NewReader(ready).ReadString('\n'); err == nil {
			return func() {
				_ = server.Process.Signal(os.Interrupt)
				_ = server.Wait()
			}, nil
		}
		if err := server.Wait(); !bytes.Contains(complaint.Bytes(), []byte("already")) {
			return nil, fmt.Errorf("%w: %s", err, &complaint)
		}
	}
	return nil, errors.New("every display number is taken")
}

func (d *Display) connect() (err error) {
	if d.conn, err = xgb.NewConnDisplay(d.name); err != nil {
		return err
	}
	d.root = xproto.Setup(d.conn).DefaultScreen(d.conn).Root
	return errors.Join(xtest.Init(d.conn), d.readKeyboard(), d.movePointer(image.Point{}))
}

// adopt does a window manager's work for the window that has just opened.
func (d *Display) adopt() error {
	tree, err := xproto.QueryTree(d.conn, d.root).Reply()
	if err != nil {
		return err
	}
	for _, child := range tree.Children {
		if state, err := xproto.GetWindowAttributes(d.conn, child).Reply(); err == nil && state.MapState == xproto.MapStateViewable {
			d.window = child
			return d.focus(true)
		}
	}
	return errors.New("the game has opened no window")
}

func (d *Display) focus(focused bool) error {
	to := xproto.Window(xproto.WindowNone)
	if focused {
		to = d.window
	}
	return xproto.SetInputFocusChecked(d.conn, xproto.InputFocusNone, to, xproto.TimeCurrentTime).Check()
}

// resize also moves the window into the corner, where any size fits.
func (d *Display) resize(size image.Point) error {
	const parts = xproto.ConfigWindowX | xproto.ConfigWindowY | xproto.ConfigWindowWidth | xproto.ConfigWindowHeight
	return xproto.ConfigureWindowChecked(d.conn, d.window, parts, []uint32{0, 0, uint32(size.X), uint32(size.Y)}).Check()
}

func (d *Display) windowSize() (image.Point, error) {
	geometry, err := xproto.GetGeometry(d.conn, xproto.Drawable(d.window)).Reply()
	if err != nil {
		return image.Point{}, err
	}
	return image.Pt(int(geometry.Width), int(geometry.Height)), nil
}

// movePointer moves the mouse within the window, or within the display until there is one.
func (d *Display) movePointer(to image.Point) error {
	x, y := int16(to.X), int16(to.Y)
	if d.window != xproto.WindowNone {
		onRoot, err := xproto.TranslateCoordinates(d.conn, d.window, d.root, x, y).Reply()
		if err != nil {
			return err
		}
		x, y = onRoot.DstX, onRoot.DstY
	}
	return xtest.FakeInputChecked(d.conn, xproto.MotionNotify, 0, xproto.TimeCurrentTime, d.root, x, y, 0).Check()
}

// event is a press or a release, of a key or a button.
type event struct{ kind, code byte }

func (d *Display) send(events ...event) error {
	for _, e := range events {
		if err := xtest.FakeInputChecked(d.conn, e.kind, e.code, xproto.TimeCurrentTime, d.root, 0, 0, 0).Check(); err != nil {
			return err
		}
	}
	return nil
}

func (d *Display) picture(size image.Point) (*image.RGBA, error) {
	if d.Dark {
		return nil, errors.New("the display is dark, and must be lit before the window opens")
	}
	shot, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.window), 0, 0, uint16(size.X), uint16(size.Y), math.MaxUint32).Reply()
	if err != nil {
		return nil, err
	}
	pix := shot.Data
	for i := 0; i < len(pix); i += 4 { // from blue, green, red and a spare byte
		pix[i], pix[i+2], pix[i+3] = pix[i+2], pix[i], 0xFF
	}
	return &image.RGBA{Pix: pix, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}, nil
}

func writePNG(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, picture), os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
