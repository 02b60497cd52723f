package cli_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"coldfront/cmd/coldfront/internal/cli"
	"coldfront/engine/match"
	"coldfront/engine/save"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"coldfront": func() { os.Exit(cli.Main(window)) }})
}

// window prints what it was asked to show. With $SAVE_AS, it saves a new game there.
func window(launch cli.Launch) error {
	switch {
	case os.Getenv("NO_DISPLAY") != "":
		return errors.New("there is no display")
	case launch.Join != nil:
		fmt.Printf("window: join %q name=%s password=%s watch=%v\n", launch.Join.Address, launch.Join.Name, launch.Join.Password, launch.Join.Watch)
	case launch.Saved != nil:
		fmt.Printf("window: saved %s %v seed=%d\n", launch.Saved.Rules.Info().ID, launch.Saved.Setup.Players, launch.Saved.Setup.Seed)
	case launch.Setup != nil:
		setup := launch.Setup
		fmt.Printf("window: new %s %v pace=%s %v seed=%d\n", launch.Rules.Info().ID, setup.Players, setup.Pace, setup.Options, setup.Seed)
	default:
		fmt.Println("window: title", launch.Version)
	}
	if os.Getenv("SAVE_AS") == "" {
		return nil
	}
	m, err := match.Start(launch.Rules, *launch.Setup, match.Config{})
	if err != nil {
		return err
	}
	saved, err := m.Capture()
	if err != nil {
		return err
	}
	path, err := save.NewStore(".").Save("script", saved)
	return errors.Join(err, m.Close(), os.Rename(path, os.Getenv("SAVE_AS")))
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"near": near, "pick": pick, "address": address, "listening": listening},
	})
}

func field(ts *testscript.TestScript, key string) json.RawMessage {
	var fields map[string]json.RawMessage
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &fields))
	if fields[key] == nil {
		ts.Fatalf("the output has no key %q", key)
	}
	return fields[key]
}

// near WANT TOLERANCE KEY... compares the sum of numbers, or lists of them, in the JSON on standard output.
func near(ts *testscript.TestScript, _ bool, args []string) {
	number := func(text string) float64 {
		n, err := strconv.ParseFloat(text, 64)
		ts.Check(err)
		return n
	}
	sum := 0.0
	for _, key := range args[2:] {
		var list []float64
		if value := field(ts, key); json.Unmarshal(value, &list) != nil {
			list = []float64{number(string(value))}
		}
		for _, n := range list {
			sum += n
		}
	}
	if math.Abs(sum-number(args[0])) > number(args[1]) {
		ts.Fatalf("%v add up to %g", args[2:], sum)
	}
}

// pick KEY FILE writes one value of the JSON on standard output to a file.
func pick(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), field(ts, args[0]), 0o600))
}

// address sets $ADDRESS to a loopback port that is free.
func address(ts *testscript.TestScript, _ bool, _ []string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	ts.Check(err)
	ts.Setenv("ADDRESS", listener.Addr().String())
	ts.Check(listener.Close())
}

// listening waits until something listens at $ADDRESS.
func listening(ts *testscript.TestScript, _ bool, _ []string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if socket, err := net.Dial("tcp", ts.Getenv("ADDRESS")); err == nil {
			ts.Check(socket.Close())
			return
		}
	}
	ts.Fatalf("nothing listens")
}
