package robot

import (
	"errors"
	"fmt"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jezek/xgb/xproto"
)

// Press taps the last key while the others are held, as in Press(ebiten.KeyControl, ebiten.KeyS).
func (w *Window) Press(keys ...ebiten.Key) {
	w.t.Helper()
	var codes []byte
	for _, key := range keys {
		codes = append(codes, w.codeOf(key))
	}
	last := len(codes) - 1
	for _, held := range codes[:last] {
		w.send(1, event{xproto.KeyPress, held})
	}
	w.tap(codes[last])
	for _, held := range codes[:last] {
		w.send(0, event{xproto.KeyRelease, held})
	}
}

// PressToExit taps a key that ends the program, and returns its exit code and standard error.
func (w *Window) PressToExit(key ebiten.Key) (code int, message string) {
	w.t.Helper()
	pressed := w.codeOf(key)
	return w.exit(event{xproto.KeyPress, pressed}, event{xproto.KeyRelease, pressed})
}

func (w *Window) codeOf(key ebiten.Key) byte {
	w.t.Helper()
	code, found := w.display.keyboard.code(keysym(key))
	if !found {
		w.t.Fatalf("the robot's keyboard has no key %v", key)
	}
	return code
}

// Type types any text. What a US keyboard cannot type without Shift is put on a spare key first.
func (w *Window) Type(text string) {
	w.t.Helper()
	const unicodeKeysyms = 0x0100_0000
	for _, r := range text {
		symbol := xproto.Keysym(r)
		if r > unicode.MaxLatin1 {
			symbol += unicodeKeysyms
		}
		code, found := w.display.keyboard.code(symbol)
		if !found {
			code = w.display.keyboard.spare
			w.must(xproto.ChangeKeyboardMappingChecked(w.display.conn, 1, xproto.Keycode(code), 2, []xproto.Keysym{symbol, symbol}).Check())
		}
		w.tap(code)
	}
}

func (w *Window) tap(code byte) {
	w.t.Helper()
	w.send(1, event{xproto.KeyPress, code}, event{xproto.KeyRelease, code})
}

var namedKeys = map[ebiten.Key]xproto.Keysym{
	ebiten.KeySpace: ' ', ebiten.KeyMinus: '-', ebiten.KeyEqual: '=',
	ebiten.KeyBackspace: 0xFF08, ebiten.KeyTab: 0xFF09, ebiten.KeyEnter: 0xFF0D, ebiten.KeyPause: 0xFF13, ebiten.KeyEscape: 0xFF1B,
	ebiten.KeyHome: 0xFF50, ebiten.KeyPageUp: 0xFF55, ebiten.KeyPageDown: 0xFF56, ebiten.KeyEnd: 0xFF57, ebiten.KeyDelete: 0xFFFF,
	ebiten.KeyArrowLeft: 0xFF51, ebiten.KeyArrowUp: 0xFF52, ebiten.KeyArrowRight: 0xFF53, ebiten.KeyArrowDown: 0xFF54,
	ebiten.KeyShift: 0xFFE1, ebiten.KeyControl: 0xFFE3, ebiten.KeyAlt: 0xFFE9,
}

func keysym(key ebiten.Key) xproto.Keysym {
	const f1 = 0xFFBE
	switch {
	case key >= ebiten.KeyA && key <= ebiten.KeyZ:
		return 'a' + xproto.Keysym(key-ebiten.KeyA)
	case key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9:
		return '0' + xproto.Keysym(key-ebiten.KeyDigit0)
	case key >= ebiten.KeyF1 && key <= ebiten.KeyF12:
		return f1 + xproto.Keysym(key-ebiten.KeyF1)
	default:
		return namedKeys[key]
	}
}

// keyboard is a display's layout.
type keyboard struct {
	first   byte
	symbols []xproto.Keysym // of each key from the first on, without Shift
	spare   byte            // a key that has none
}

func (k keyboard) code(symbol xproto.Keysym) (byte, bool) {
	i := slices.Index(k.symbols, symbol)
	return k.first + byte(i), i >= 0 && symbol != 0
}

func (d *Display) readKeyboard() error {
	setup := xproto.Setup(d.conn)
	layout, err := xproto.GetKeyboardMapping(d.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	if err != nil {
		return fmt.Errorf("read the keyboard's layout: %w", err)
	}
	k := keyboard{first: byte(setup.MinKeycode)}
	for key := range slices.Chunk(layout.Keysyms, int(layout.KeysymsPerKeycode)) {
		if slices.Max(key) == 0 {
			k.spare = k.first + byte(len(k.symbols))
		}
		k.symbols = append(k.symbols, key[0])
	}
	if d.keyboard = k; k.spare == 0 {
		return errors.New("the keyboard has no spare key")
	}
	return nil
}
