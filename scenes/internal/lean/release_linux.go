package lean

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"syscall"

	"github.com/ebitengine/purego"
)

// Options of mallopt.
const trimThreshold, mmapThreshold = -1, -3

// mallocTrim sets the allocator up, and finds the function of that name.
var mallocTrim = sync.OnceValue(func() uintptr {
	address, _ := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim") // only glibc has it
	if mallopt, _ := purego.Dlsym(purego.RTLD_DEFAULT, "mallopt"); address != 0 && mallopt != 0 {
		// Once a large block has been freed, glibc would put the next ones in its heap, where they leave holes.
		for option, bytes := range map[int]uintptr{mmapThreshold: 2 << 20, trimThreshold: 4 << 20} {
			purego.SyscallN(mallopt, uintptr(option), bytes)
		}
	}
	return address
})

// releaseDriverMemory has the C library hand back what the graphics driver has
// freed. A software driver keeps its textures there, and each resize frees three as large as the window.
func releaseDriverMemory() {
	if trim := mallocTrim(); trim != 0 {
		purego.SyscallN(trim, 0)
	}
}

// span is a range of addresses.
type span struct{ start, end uintptr }

var programData = sync.OnceValue(func() []span {
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	maps, err := os.Open("/proc/self/smaps")
	if err != nil {
		return nil
	}
	defer func() { _ = maps.Close() }()
	return unchangedData(maps, program)
})

// releaseProgramPages lets go of the program's constant data, most of which is
// embedded files that have been decoded. The system maps a page again when it is next read.
func releaseProgramPages() {
	for _, s := range programData() {
		_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, s.start, s.end-s.start, syscall.MADV_DONTNEED)
	}
}

// unchangedData finds the read-only mappings of a file in which no page differs
// from the file. Those that the loader has relocated do, and would lose their content.
func unchangedData(smaps io.Reader, file string) []span {
	var found []span
	var last span
	candidate := false
	for lines := bufio.NewScanner(smaps); lines.Scan(); {
		switch line := lines.Text(); {
		case strings.Contains(line, " r--p ") && strings.HasSuffix(line, " "+file):
			_, err := fmt.Sscanf(line, "%x-%x", &last.start, &last.end)
			candidate = err == nil
		case strings.HasPrefix(line, "Anonymous:"), strings.HasPrefix(line, "Swap:"):
			candidate = candidate && strings.HasSuffix(line, " 0 kB")
		case strings.HasPrefix(line, "VmFlags:"): // the last line of a mapping
			if candidate {
				found = append(found, last)
			}
			candidate = false
		}
	}
	return found
}
