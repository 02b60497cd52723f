// Command coldfront is the game, and its commands that need no window.
package main

import (
	"os"

	"coldfront/cmd/coldfront/internal/cli"
	"coldfront/scenes"
)

func main() {
	os.Exit(cli.Main(func(launch cli.Launch) error { return scenes.Run(scenes.Launch(launch)) }))
}
