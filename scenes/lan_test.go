package scenes

import (
	"fmt"
	"net"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
)

// ports are two that were free just now, so that parallel tests don't meet.
func ports(t testing.TB) (tcp int, udp uint16) {
	listener, socket := must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))(t), must(net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}))(t)
	defer func() { _, _ = listener.Close(), socket.Close() }()
	return listener.Addr().(*net.TCPAddr).Port, uint16(socket.LocalAddr().(*net.UDPAddr).Port)
}

func fill(w *robot.Window, field, content string) {
	w.Click(id(field))
	w.Type(content)
}

// openLobby hosts a game as Ada.
func openLobby(w *robot.Window, port int, password string) {
	w.Click(id("host"))
	fill(w, "party/name", "Ada")
	fill(w, "host/password", password)
	fill(w, "host/port", fmt.Sprint(port))
	w.Click(id("host/open"))
	w.Wait(id("lobby/watch"))
}

// hosted is the LAN game in a computer's folder, as a seat sees it.
func (c *computer) hosted(w *robot.Window, seat engine.Seat) position {
	var games []lan.Resumable
	w.Until("the game on disk", func(robot.Screen) bool {
		games = lan.Resumables(lan.Folder(save.Home{Saves: c.path("saves"), Logs: c.path("logs"), Settings: c.home}))
		return len(games) > 0
	})
	return c.open(games[0].Path).of(seat)
}

func TestTwoWindowsPlayOverTheLANAndOutliveTheHost(t *testing.T) {
	t.Parallel()
	tcp, udp := ports(t)
	game := program{Seed: 1, DiscoveryPort: udp}
	ada, bob := newComputer(t), newComputer(t).lit()
	ada.settings("quick_battles = true")
	host, guest := ada.launch(game), bob.launch(game)
	openLobby(host, tcp, "open sesame")

	guest.Click(id("join"))
	fill(guest, "party/name", "Żaneta")
	guest.Click(text("Ada's game"))
	guest.Wait(id("lobby/password"))
	guest.Type("open barley")
	guest.Press(ebiten.KeyEnter)
	guest.Wait(text("not the password"), id("lobby/password"))
	guest.Type("open sesame")
	guest.Press(ebiten.KeyEnter)
	fill(guest, "chat/line", "100% {0} <b>")
	guest.Press(ebiten.KeyEnter)
	host.Wait(text("Żaneta: 100% {0} <b>"))
	host.Click(button("Blitz"))
	guest.Wait(text("a custom game"))
	guest.Click(id("lobby/ready"))
	host.Click(id("lobby/start"))

	// What the host conquers changes colour in the guest's window.
	guest.Wait(text("Ada is playing"))
	start := ada.hosted(host, 0)
	prize := start.country(start.toughest(start.capital()))
	before := blueness(guest, prize)
	host.Click(prize, id("order/other"), id("battle/close"))
	guest.Until("the conquest to show", func(robot.Screen) bool { return blueness(guest, prize) > before+15 })
	guest.Press(ebiten.KeyY)
	guest.Wait(id("chat/ping"), text("Say something"))
	guest.Press(ebiten.KeyEscape)
	guest.Click(id("bar/history"))
	endTurn(host)
	guest.Wait(text("It is your turn"), id("history/play"))
	guest.Press(ebiten.KeyEscape)
	awaitDay(guest, 1)

	host.Kill()
	guest.Wait(text("Reconnecting"))
	host = ada.launch(game)
	host.Click(id("continue"))
	guest.WaitGone(text("Reconnecting"))
	endTurn(guest)
	awaitDay(host, 2)
	endTurn(host)

	guest.Kill()
	guest = bob.launch(game)
	guest.Click(id("continue"))
	awaitDay(guest, 2)

	host.Kill()
	guest.Click(id("party/rescue"), id("message/confirm"))
	guest.Wait(id("bar/pause"), text("Day 2 "))

	// The first host comes back as a guest, and does not split the game.
	host = ada.launch(game)
	host.Click(id("continue"))
	host.Wait(text("is being hosted"))
	host.Click(id("message/confirm"))
	host.Wait(text("Żaneta is playing"))
}

// blueness is how much more blue than red the land around a badge is.
func blueness(w *robot.Window, place country) int {
	const reach = 18
	at, picture, sum := w.Settle().Badges[string(place)], w.Screenshot(), 0
	for y := -reach; y < reach; y++ {
		for x := -reach; x < reach; x++ {
			pixel := picture.RGBAAt(at.X+x, at.Y+y)
			sum += int(pixel.B) - int(pixel.R)
		}
	}
	return sum / (4 * reach * reach)
}

func TestATakenPortIsExplainedAndAnotherOffered(t *testing.T) {
	t.Parallel()
	squatter := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer func() { _ = squatter.Close() }()
	port := fmt.Sprint(squatter.Addr().(*net.TCPAddr).Port)
	_, udp := ports(t)
	w := newComputer(t).launch(program{DiscoveryPort: udp})
	w.Click(id("join"))
	w.Wait(text("firewall"))
	w.Press(ebiten.KeyEscape)

	w.Click(id("host"))
	fill(w, "host/port", port)
	w.Press(ebiten.KeyEnter)
	w.Wait(text("is using port " + port))
	w.Click(id("message/confirm"))
	if w.Wait(id("lobby/watch"), text("127.0.0.1:")).Has(text(":" + port)) {
		t.Error("the lobby names the port that was taken")
	}
}
