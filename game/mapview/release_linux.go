package mapview

import (
	"sync"

	"github.com/ebitengine/purego"
)

var mallocTrim = sync.OnceValue(func() uintptr {
	address, _ := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim") // only glibc has it
	return address
})

// releaseDriverMemory has the C library hand back what the graphics driver has
// freed. A software driver keeps its textures there, and each resize frees three as large as the window.
func releaseDriverMemory() {
	if trim := mallocTrim(); trim != 0 {
		purego.SyscallN(trim, 0)
	}
}
