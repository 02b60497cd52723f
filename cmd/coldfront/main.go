// Command coldfront is the game, and its commands that need no window.
package main

import (
	"os"

	"coldfront/cmd/coldfront/internal/cli"
	"coldfront/cmd/coldfront/internal/console"
	"coldfront/scenes"
)

func main() {
	os.Exit(console.Run(func() int { return cli.Main(window) }))
}

func window(launch cli.Launch) error { return scenes.Run(scenes.Launch(launch)) }
