// Release builds the downloads for Windows, macOS and Linux, with their
// checksums. It needs only Go. From anywhere in the repository:
//
//	go run ./cmd/release
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"
)

// sizeLimit is what every download must stay under, in bytes.
const sizeLimit = 35_000_000

// A download is one file that a player fetches. Its name holds no version, so
// that a link to the latest keeps working.
type download struct {
	name string
	data []byte
}

var systems = map[string]func(*builder) ([]download, error){
	"linux":   linuxDownloads,
	"macos":   macDownloads,
	"windows": windowsDownloads,
}

func main() {
	var flags struct {
		Out   string   `default:"dist" type:"path" help:"Folder to write the downloads to."`
		Only  []string `default:"linux,macos,windows" enum:"linux,macos,windows" placeholder:"SYSTEM" help:"Build for these systems only: linux, macos, windows."`
		Draft bool     `help:"Compile quickly, to check that everything builds. The programs are slow, and not for players."`
	}
	ctx := kong.Parse(&flags, kong.Description("Build the downloads of Cold Front."))
	ctx.FatalIfErrorf(run(flags.Out, flags.Only, flags.Draft))
}

func run(out string, only []string, draft bool) error {
	b, err := newBuilder(draft)
	if err != nil {
		return err
	}
	// Made first, so that a bad path is found before minutes of compiling.
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	// Linking and packing use one core each, so the systems are built side by side.
	only = slices.Compact(slices.Sorted(slices.Values(only)))
	downloads := make([][]download, len(only))
	var builds errgroup.Group
	for i, system := range only {
		builds.Go(func() (err error) {
			if downloads[i], err = systems[system](b); err != nil {
				return fmt.Errorf("%s: %w", system, err)
			}
			return nil
		})
	}
	if err := builds.Wait(); err != nil {
		return err
	}
	return publish(out, slices.Concat(downloads...))
}

// publish writes the downloads and their checksums, or nothing if one is too large.
func publish(out string, downloads []download) error {
	var sums strings.Builder
	for _, d := range downloads {
		if len(d.data) >= sizeLimit {
			return fmt.Errorf("%s is %s, and must be under %s", d.name, megabytes(len(d.data)), megabytes(sizeLimit))
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(d.data), d.name)
	}
	for _, d := range downloads {
		path := filepath.Join(out, d.name)
		if err := os.WriteFile(path, d.data, 0o644); err != nil {
			return err
		}
		fmt.Printf("%8s  %s\n", megabytes(len(d.data)), path)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

func megabytes(bytes int) string { return fmt.Sprintf("%.1f MB", float64(bytes)/1e6) }
