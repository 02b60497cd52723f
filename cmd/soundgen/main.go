// Soundgen synthesises the game's effects, weather and music as Ogg Vorbis files.
//
// It needs oggenc, from vorbis-tools. From the top of the repository:
//
//	go run ./cmd/soundgen
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/alecthomas/kong"
)

func main() {
	var flags struct {
		Out   string   `default:"assets/sounds" help:"Folder to write the sounds to."`
		Names []string `arg:"" optional:"" help:"Sounds to make, such as weapons/rifle. The default is all of them."`
	}
	ctx := kong.Parse(&flags, kong.Description("Synthesise the game's sounds."))
	ctx.FatalIfErrorf(run(flags.Out, flags.Names))
}

func run(out string, names []string) error {
	chosen := recipes
	if len(names) > 0 {
		chosen = nil
	}
	for _, name := range names {
		i := slices.IndexFunc(recipes, func(r recipe) bool { return r.name == name })
		if i < 0 {
			return fmt.Errorf("there is no sound called %q", name)
		}
		chosen = append(chosen, recipes[i])
	}
	if _, err := exec.LookPath("oggenc"); err != nil {
		return errors.New("oggenc is needed to encode the sounds: install the package vorbis-tools")
	}
	for _, r := range chosen {
		if err := write(filepath.Join(out, r.name+".ogg"), r); err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
	}
	return nil
}

func write(path string, r recipe) error {
	channels, err := r.render()
	if err != nil {
		return err
	}
	var pcm []byte
	for i := range channels[0] {
		for _, w := range channels {
			pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(math.Round(w[i]*math.MaxInt16))))
		}
	}
	// The serial number is random unless given, and the files would differ on every run.
	encoder := exec.Command("oggenc", "--quiet", "--raw", "--raw-rate", strconv.Itoa(rate),
		"--raw-chan", strconv.Itoa(len(channels)), "--quality", "5", "--serial", "1", "-")
	encoder.Stdin, encoder.Stderr = bytes.NewReader(pcm), os.Stderr
	file, err := encoder.Output()
	if err != nil {
		return fmt.Errorf("oggenc: %w", err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}
