// Package cli is the command line of Cold Front, as docs/command-line.md
// describes it. It knows nothing of graphics: the window is handed to it.
package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
)

// Launch says what the window opens on. It is the title screen unless Setup, Saved or Join is set.
type Launch struct {
	Version string
	Rules   engine.RuleSet
	Setup   *engine.Setup
	Saved   *save.Game
	Join    *lan.JoinConfig
	Mods    []string
}

// The exit statuses besides 0.
const (
	exitFailure = 1
	exitUsage   = 2
)

type commands struct {
	Version kong.VersionFlag `help:"Show the version."`
	Mods    []string         `name:"mod" placeholder:"PATH" sep:"none" help:"Lay a mod's folder or zip over the built-in files; may be repeated."`

	Title    titleCommand    `cmd:"" default:"1" hidden:""`
	Play     playCommand     `cmd:"" help:"Open the window on a new game or a save."`
	Serve    serveCommand    `cmd:"" help:"Host a LAN game without a window."`
	Join     joinCommand     `cmd:"" help:"Join a LAN game, in a window or as a computer player."`
	Simulate simulateCommand `cmd:"" help:"Play computers against each other, and count the results."`
	Odds     oddsCommand     `cmd:"" help:"Work out the chances of a battle."`
	Rules    rulesCommand    `cmd:"" help:"Print the units, the map and the other rule tables."`
	Mod      modCommand      `cmd:"" help:"Start, check or pack a mod."`
}

// program is what a command may use of the world.
type program struct {
	version string
	mods    []string
	window  func(Launch) error
	out     io.Writer // a failed write is reported once the command returns
}

// Main runs the command in os.Args, and returns the exit status.
func Main(window func(Launch) error) int {
	out := bufio.NewWriter(os.Stdout)
	p := &program{version: version(), out: out}
	p.window = func(launch Launch) error {
		launch.Mods = p.mods
		return window(launch)
	}
	var given commands
	// The flags of odds take opening every rule set, which the window should not wait for.
	if slices.Contains(os.Args[1:], "odds") {
		given.Odds.conditions = newConditionFlags()
		given.Odds.Plugins = kong.Plugins{given.Odds.conditions.values.Addr().Interface()}
	}
	parser := kong.Must(&given,
		kong.Name("coldfront"),
		kong.Description("Cold Front, a strategy game of world conquest. With no command, it opens on the title screen."),
		kong.Vars{"version": "Cold Front " + p.version, "rules": strings.Join(rulesets.IDs(), ", "), "default_rules": rulesets.Default},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.KindMapper(reflect.Int, kong.MapperFunc(decimal)),
		kong.KindMapper(reflect.Uint64, kong.MapperFunc(decimal)),
	)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		fmt.Fprintf(os.Stderr, "coldfront: %v\nRun “coldfront --help” for the commands and their flags.\n", err)
		return exitUsage
	}
	p.mods = given.Mods
	if err = findMods(p.mods); err == nil {
		err = command.Run(p)
	}
	if err := errors.Join(err, out.Flush()); err != nil {
		fmt.Fprintf(os.Stderr, "coldfront: %v\n", err)
		return exitFailure
	}
	return 0
}

// decimal reads a whole number in base ten, where kong would take 010 for eight.
func decimal(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("number")
	if err != nil {
		return err
	}
	bits := target.Type().Bits()
	if target.CanInt() {
		bits--
	}
	n, err := strconv.ParseUint(strings.TrimSpace(token.String()), 10, bits)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%s is too large", token)
	case err != nil:
		return fmt.Errorf("expected a whole number, 0 or more, but got %q", token)
	}
	target.Set(reflect.ValueOf(n).Convert(target.Type()))
	return nil
}

func printJSON[T any](out io.Writer, value T) error {
	encoded, err := json.MarshalIndent(value, "", "  ")
	if err == nil {
		fmt.Fprintf(out, "%s\n", encoded)
	}
	return err
}
