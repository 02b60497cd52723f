package discovery

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// The test starts itself again for each machine, in a network namespace of its own. Nothing else broadcasts.
const (
	roleVariable = "COLDFRONT_TEST_MACHINE"
	hostRole     = "host"
)

func machine(t *testing.T, role string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), roleVariable+"="+role)
	cmd.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Geteuid() != 0 {
		cmd.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
	}
	return cmd
}

func ip(t *testing.T, args string) {
	if out, err := exec.Command("ip", strings.Fields(args)...).CombinedOutput(); err != nil {
		t.Fatalf("ip %s: %v: %s", args, err, out)
	}
}

func TestDiscoveryBetweenMachines(t *testing.T) {
	switch role := os.Getenv(roleVariable); role {
	case "":
		probe := exec.Command("ip", "link", "add", "left", "type", "veth", "peer", "name", "right")
		probe.SysProcAttr = machine(t, hostRole).SysProcAttr
		if out, err := probe.CombinedOutput(); err != nil && os.Getenv("CI") != "true" {
			t.Skipf("this needs iproute2 and the right to make network namespaces: %v %s", err, out)
		}
		if out, err := machine(t, hostRole).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	case hostRole:
		beHost(t)
	default:
		beGuest(t, strings.Fields(role))
	}
}

// beHost runs two games: one on all networks, and one on network 2 alone.
func beHost(t *testing.T) {
	for _, network := range []string{"1", "2"} {
		ip(t, "link add wire"+network+" type bridge")
		ip(t, "address add 10.9."+network+".1/24 brd + dev wire"+network)
		ip(t, "link set wire"+network+" up")
	}
	for id, listen := range map[string]string{"open": DefaultAddress, "narrow": "10.9.2.1:5959"} {
		host, err := Answer(listen, func() Game { return Game{ID: id, Port: 5959} })
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = host.Close() }()
	}

	for n, guest := range []struct{ networks, want string }{
		{"1", "[open 10.9.1.1:5959]"},
		{"2", "[narrow 10.9.2.1:5959 open 10.9.2.1:5959]"},
		{"1 2", "[narrow 10.9.2.1:5959 open 10.9.1.1:5959 10.9.2.1:5959]"},
	} {
		cmd := machine(t, guest.networks)
		var out strings.Builder
		cmd.Stdout = &out
		in, _ := cmd.StdinPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for network := range strings.FieldsSeq(guest.networks) {
			plug := "plug" + strconv.Itoa(n) + network
			ip(t, fmt.Sprintf("link add %s type veth peer name eth%s netns %d", plug, network, cmd.Process.Pid))
			ip(t, "link set "+plug+" master wire"+network+" up")
		}
		fmt.Fprintln(in, 10+n, strings.Count(guest.want, ":"))
		if err := cmd.Wait(); err != nil || !strings.HasPrefix(out.String(), guest.want+"\n") {
			t.Errorf("a guest on networks %s found %s(%v), want %s", guest.networks, &out, err, guest.want)
		}
	}
}

// beGuest waits for its cables, and prints each game once, with its addresses.
func beGuest(t *testing.T, networks []string) {
	var number, expected int
	if _, err := fmt.Fscan(bufio.NewReader(os.Stdin), &number, &expected); err != nil {
		t.Fatal(err)
	}
	for _, network := range networks {
		ip(t, fmt.Sprintf("address add 10.9.%s.%d/24 brd + dev eth%s", network, number, network))
		ip(t, "link set eth"+network+" up")
	}
	search, err := Start(Everywhere)
	if err != nil {
		t.Fatal(err)
	}
	defer search.Close()
	var lines []string
	await(search, func(games []Found) bool {
		lines = nil
		for _, game := range games {
			var addresses []string
			for _, address := range game.Addresses {
				addresses = append(addresses, address.String())
			}
			lines = append(lines, game.ID+" "+strings.Join(slices.Sorted(slices.Values(addresses)), " "))
		}
		return strings.Count(strings.Join(lines, ""), ":") >= expected
	})
	fmt.Println(slices.Sorted(slices.Values(lines)))
}
