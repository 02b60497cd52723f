package lean

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
)

func TestOnlyPagesThatTheFileHoldsAreLetGo(t *testing.T) {
	mapping := func(head string, anonymous, swap int) string {
		return fmt.Sprintf("%s\nRss:  64 kB\nAnonymous:  %d kB\nSwap:  %d kB\nVmFlags: rd mr\n", head, anonymous, swap)
	}
	smaps := mapping("1000-2000 r-xp 00000000 08:01 7   /my games/cf", 0, 0) +
		mapping("2000-5000 r--p 00001000 08:01 7   /my games/cf", 0, 0) +
		mapping("5000-6000 r--p 00004000 08:01 7   /my games/cf", 40, 0) +
		mapping("6000-7000 r--p 00005000 08:01 7   /my games/cf", 0, 40) +
		mapping("7000-8000 rw-p 00006000 08:01 7   /my games/cf", 0, 0) +
		mapping("8000-9000 r--p 00000000 08:01 9   /lib/libc.so.6", 0, 0)
	if got, want := unchangedData(strings.NewReader(smaps), "/my games/cf"), []span{{0x2000, 0x5000}}; !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestEmbeddedFilesOutlastARelease(t *testing.T) {
	const name = "fonts/text-regular.ttf"
	before, err := fs.ReadFile(assets.BuiltIn(), name)
	if err != nil {
		t.Fatal(err)
	}
	Release()
	if after, _ := fs.ReadFile(assets.BuiltIn(), name); !bytes.Equal(before, after) {
		t.Error("the font has changed")
	}
}
