package console

import (
	"strings"
	"testing"
	"testing/iotest"
)

func TestExcerptKeepsWhyTheProgramStopped(t *testing.T) {
	for name, c := range map[string]struct{ printed, want string }{
		"nothing":    {"", ""},
		"one error":  {"coldfront: żółw.cfsave: no such file\n", "żółw.cfsave: no such file"},
		"a NUL":      {"before\x00after", "beforeafter"},
		"many lines": {strings.Repeat("warning\n", 5000) + "the cause\n", strings.Repeat("warning\n", 19) + "the cause"},
		// The last 1500 bytes start in the middle of a letter.
		"a long line": {strings.Repeat("ż", 5000) + "!", strings.Repeat("ż", 749) + "!"},
	} {
		if got := excerpt(iotest.HalfReader(strings.NewReader(c.printed))); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
