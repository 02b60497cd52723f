package sound

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/game/sound/internal/decode"
)

func builtIn(t *testing.T) *library {
	return &library{files: assets.BuiltIn(), warn: func(err error) { t.Error(err) }}
}

// The constants are read from the source, so that a new one cannot be forgotten here.
func constants(t *testing.T) (names []Name) {
	file, err := parser.ParseFile(token.NewFileSet(), "sound.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok {
			name, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			names = append(names, Name(name))
		}
	}
	return names
}

func TestEveryNamedSoundExists(t *testing.T) {
	l, names := builtIn(t), constants(t)
	if !slices.Contains(names, Click) || !slices.Contains(names, GameMusic) {
		t.Fatalf("the constants are %q", names)
	}
	units, _ := fs.Glob(l.files, "battle/units/*.toml")
	weapons := 0
	for _, path := range units {
		text, _ := fs.ReadFile(l.files, path)
		for _, found := range regexp.MustCompile(`(?m)^sound = "(.+?)"`).FindAllSubmatch(text, -1) {
			names, weapons = append(names, Name(found[1])), weapons+1
		}
	}
	if weapons == 0 {
		t.Error("no unit of the battle art names a sound")
	}
	for _, name := range names {
		if _, err := l.find(name); err != nil {
			t.Error(err)
		}
	}
}

// loudest is the level of the loudest 200 ms, in dB below full scale.
func loudest(frames []frame, rate int) float64 {
	most := 0.0
	for window := range slices.Chunk(frames, rate/5) {
		sum := 0.0
		for _, f := range window {
			sum += float64(f[0]*f[0]+f[1]*f[1]) / 2
		}
		most = max(most, sum/float64(rate/5))
	}
	return 10 * math.Log10(most)
}

func TestBuiltInSoundsAreClean(t *testing.T) {
	l := builtIn(t)
	paths, err := fs.Glob(l.files, "sounds/*/*")
	if err != nil || len(paths) < len(constants(t)) {
		t.Fatal(paths, err)
	}
	for _, path := range paths {
		name := Name(strings.TrimSuffix(strings.TrimPrefix(path, "sounds/"), ".ogg"))
		loops, limits := regexp.MustCompile("^(music|weather)/").MatchString(string(name)), effectLimits
		if loops {
			limits = loopLimits
		}
		var frames []frame
		var rate int
		if !l.read(name, limits, func(r *decode.Reader, block []frame) bool {
			frames, rate = append(frames, block...), r.Rate
			return true
		}) {
			continue
		}
		if most, level := peak(frames), loudest(frames, rate); most > 0.9 || level < -36 || level > -10 {
			t.Errorf("%s peaks at %.2f, and its level is %.1f dB", name, most, level)
		}
		first, last := frames[0], frames[len(frames)-1]
		if !loops && peak([]frame{first, last}) > 0.02 {
			t.Errorf("%s starts at %v and ends at %v, which clicks", name, first, last)
		}
		around := max(sharpest(frames[:rate/10]), sharpest(frames[len(frames)-rate/10:]))
		if step := sharpest([]frame{last, first}); loops && step > around {
			t.Errorf("%s steps by %.4f at its loop point, and by at most %.4f around it", name, step, around)
		}
	}
}
