package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"errors"
	"slices"
	"sync"
)

// macDownloads returns an application for each kind of Mac. A universal one
// would hold the assets twice, and be over the size limit.
func macDownloads(b *builder) ([]download, error) {
	var downloads []download
	for _, mac := range []struct{ arch, name string }{{"arm64", "apple-silicon"}, {"amd64", "intel"}} {
		t := target{"darwin", mac.arch}
		game, err := b.compile(t, gamePackage)
		if err != nil {
			return nil, err
		}
		if err := checkSignature(game.data); err != nil {
			return nil, err
		}
		papers, err := b.papers(game.stamp, t)
		if err != nil {
			return nil, err
		}
		app, err := bundle(game.data, game.stamp, papers)
		if err != nil {
			return nil, err
		}
		archive, err := zipOf(under("Cold Front", slices.Concat(app, papers)...), game.stamp.time)
		if err != nil {
			return nil, err
		}
		downloads = append(downloads, download{"coldfront-macos-" + mac.name + ".zip", archive})
	}
	return downloads, nil
}

// bundle returns the application. It holds the licences too, since it is moved on its own.
func bundle(game []byte, s stamp, papers []file) ([]file, error) {
	info, err := fill("Info.plist", s)
	if err != nil {
		return nil, err
	}
	icon, err := icns()
	if err != nil {
		return nil, err
	}
	terms := slices.DeleteFunc(slices.Clone(papers), func(f file) bool { return !isTerms(f.name) })
	return under("Cold Front.app/Contents", append(under("Resources", terms...),
		plain("Info.plist", info),
		plain("PkgInfo", []byte("APPL????")),
		plain("Resources/coldfront.icns", icon),
		executable("MacOS/coldfront", game),
	)...), nil
}

// checkSignature looks for the ad hoc signature that the linker gives a
// program for Apple silicon. Any later change to its bytes would void that.
func checkSignature(program []byte) error {
	parsed, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return err
	}
	if parsed.Cpu == macho.CpuArm64 && !slices.ContainsFunc(parsed.Loads, isSignature) {
		return errors.New("the program for Apple silicon has no signature, so macOS would not start it")
	}
	return nil
}

func isSignature(load macho.Load) bool {
	const codeSignature = 0x1d // LC_CODE_SIGNATURE
	return binary.LittleEndian.Uint32(load.Raw()) == codeSignature
}

// icns returns the icon in Apple's format: chunks of a type, a length and a PNG.
var icns = sync.OnceValues(func() ([]byte, error) {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var chunks []byte
	// The Finder garbles PNGs in the two smallest types, so it is left to halve ic11 and ic12.
	for _, slot := range []struct {
		kind string
		size int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024}} {
		picture, err := iconPNG(slot.size, macMargin)
		if err != nil {
			return nil, err
		}
		chunks = append(chunks, chunk(slot.kind, picture)...)
	}
	return chunk("icns", chunks), nil
})
