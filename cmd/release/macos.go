package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"errors"
	"slices"
)

func macDownloads(b *builder) ([]download, error) {
	targets := []target{{"darwin", "amd64"}, {"darwin", "arm64"}}
	var programs [][]byte
	var s stamp
	for _, t := range targets {
		game, err := b.compile(t, gamePackage)
		if err != nil {
			return nil, err
		}
		programs, s = append(programs, game.data), game.stamp
	}
	game, err := universal(programs)
	if err != nil {
		return nil, err
	}
	papers, err := b.papers(s, targets...)
	if err != nil {
		return nil, err
	}
	app, err := bundle(game, s, papers)
	if err != nil {
		return nil, err
	}
	archive, err := zipOf(under("Cold Front", slices.Concat(app, papers)...), s.time)
	return []download{{"coldfront-macos.zip", archive}}, err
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

// Each part of a universal program starts on a page of Apple silicon: 16 KiB.
const pageBits = 14

// universal joins programs for several processors into one file. Each is
// copied whole, which keeps the signature that the linker gave it valid.
func universal(programs [][]byte) ([]byte, error) {
	header := []uint32{macho.MagicFat, uint32(len(programs))}
	var out []byte
	for _, data := range programs {
		parsed, err := macho.NewFile(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		if parsed.Cpu == macho.CpuArm64 && !slices.ContainsFunc(parsed.Loads, isSignature) {
			return nil, errors.New("the program for Apple silicon has no signature, so macOS would not start it")
		}
		offset := (len(out)>>pageBits + 1) << pageBits
		out = slices.Concat(out, make([]byte, offset-len(out)), data)
		header = append(header, uint32(parsed.Cpu), parsed.SubCpu, uint32(offset), uint32(len(data)), pageBits)
	}
	_, err := binary.Encode(out, binary.BigEndian, header)
	return out, err
}

func isSignature(load macho.Load) bool {
	const codeSignature = 0x1d // LC_CODE_SIGNATURE
	return binary.LittleEndian.Uint32(load.Raw()) == codeSignature
}

// icns returns the icon in Apple's format: chunks of a type, a length and a PNG.
func icns() ([]byte, error) {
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
}
