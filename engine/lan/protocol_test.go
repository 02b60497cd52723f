package lan

import (
	"encoding/json"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"coldfront/engine"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/lan/internal/wire"
)

func protocolPage() string {
	return strings.ReplaceAll(string(must(os.ReadFile("../../docs/protocol.md"))), "\r\n", "\n")
}

func example() []string {
	return strings.Split(regexp.MustCompile("(?s)```exchange\n(.*?)\n```").FindStringSubmatch(protocolPage())[1], "\n")
}

func exampleGame() HostConfig {
	cfg := HostConfig{Rules: conquest(), Setup: seated(human, easy), StartWhenFull: true}
	cfg.Setup.Options = engine.Options{"starts": "pick"}
	return cfg
}

// fits compares JSON with a pattern in which "…" is any value.
func fits(got, pattern any) bool {
	switch pattern := pattern.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		return ok && maps.EqualFunc(object, pattern, fits)
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, pattern, fits)
	}
	return pattern == "…" || got == pattern
}

func TestTheExampleExchange(t *testing.T) {
	p := dialPeer(t, serve(t, exampleGame()))
	for _, line := range example() {
		if sent, ok := strings.CutPrefix(line, "> "); ok {
			p.say(sent)
			continue
		}
		heard := `{"beat"`
		for strings.HasPrefix(heard, `{"beat"`) {
			heard = must(p.lines.ReadString('\n'))
		}
		var got, want any
		if json.Unmarshal([]byte(heard), &got) != nil || json.Unmarshal([]byte(line[2:]), &want) != nil || !fits(got, want) {
			t.Fatalf("the page has\n%s\nbut the host sent\n< %.2000s", line, heard)
		}
	}
}

func TestTheExampleProof(t *testing.T) {
	m := regexp.MustCompile("password `(.+?)`, the salt `(.+?)` and the challenge `(.+?)`, the proof is `(.+?)`").FindStringSubmatch(protocolPage())
	equal(t, "the proof", wire.Derive(m[1], m[2]).Proof(m[3]), m[4])
}

func TestThePageNamesEveryKeyAndKindThatAGameSends(t *testing.T) {
	saved, page := playedOut(conquest(), 25, engine.Options{"tech": "5"}), protocolPage()
	sent := viewOf(saved, 0)
	for _, record := range saved.History.Records() {
		if record.Order != nil {
			sent += string(must(json.Marshal(must(engine.TagOrder(record.Order)))))
		}
		for _, notice := range record.Notices {
			sent += string(must(json.Marshal(must(engine.TagEvent(notice.Event)))))
		}
	}
	// These are the keys of a text, which a bot need not read.
	named := map[string]bool{"pattern": true, "plural": true, "args": true, "verbatim": true}
	for _, m := range regexp.MustCompile(`"kind":"(\w+)"|"(\w+)":`).FindAllStringSubmatch(sent, -1) {
		if word := m[1] + m[2]; !named[word] {
			named[word] = true
			equal(t, word+" is on the page", strings.Contains(page, "`"+word+"`"), true)
		}
	}
}

// FuzzRequests sends a host any lines. It must go on serving the guest beside them.
func FuzzRequests(f *testing.F) {
	var sent []string
	for _, line := range example() {
		if request, ok := strings.CutPrefix(line, "> "); ok {
			sent = append(sent, request)
		}
	}
	f.Add(strings.Join(sent, "\n"))
	for _, line := range []string{
		`{"sit":{"seat":-2}}`, `{"sit":{"seat":-1}}` + "\n" + `{"undo":{}}`, `{"player":{"seat":0,"name":"","colour":-1}}`, `{"ping":-1}`, `null`, `{"order":null}`,
		`{"order":{"kind":"pick","data":{"country":1e9}}}`, `{"order":{"kind":"buy","data":[]}}`, hello(2, ""), `{"leave":{}}` + "\n" + `{"chat":"x"}`,
	} {
		f.Add(hello(1, "") + "\n" + line)
	}
	f.Add(hello(1, `,"have":{"events":-5},"name":"\ud800"`))
	f.Fuzz(func(t *testing.T, lines string) {
		inHall(t, exampleGame(), func(t *testing.T, h *hall) {
			witness, p := h.joinAs(guest.Config{Name: "Witness", Watch: true}), h.peer()
			go func() { _, _ = io.Copy(io.Discard, p) }()
			p.say(lines)
			if witness.read(); witness.now().Started {
				witness.agrees(must(h.server.Capture()))
			}
			witness.Say("still here")
			chat := witness.now().Chat
			equal(t, "the last line", chat[len(chat)-1].Text, "still here")
		})
	})
}

// FuzzMessages lets a guest into a real game, and then sends it any lines. It may give up, but what it shows must stay sound.
func FuzzMessages(f *testing.F) {
	for _, line := range []string{
		`{"step":{"undone":99}}`, `{"step":{"undone":-1}}`, `{"step":{"answer":true,"patch":[{"op":"replace","path":"/players","value":[]}]}}`,
		`{"step":{"events":[{"kind":"settled","data":{"country":999}}]}}`, `{"step":{"patch":[{"op":"replace","path":"/hour","value":5}]}}`,
		`{"sync":{"from":7,"view":{}}}`, `{"sync":{"view":null}}`, `{"history":[{"kind":"x"}]}`, `{"room":{"you":{"seat":9}}}`, `{"refused":{}}`,
		`{"said":{"seat":99,"chat":"\u001b[2J"}}`, `{"said":{"ping":999}}`, `{"clock":{"left_ms":[1,2,3,4]}}`, `{"welcome":{"rules":"x"}}`, `{"warning":{"message":"x"}}`,
		`{"bye":{"code":"kicked","text":{"pattern":"\u001b{0}","args":[{"pattern":"\n"}]}}}`, `[`, ``,
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, lines string) {
		inHall(t, exampleGame(), func(t *testing.T, h *hall) {
			ann := h.joinAs(guest.Config{Name: "Ann", Folder: t.TempDir()})
			h.tamper("Ann", func(c *cable) {
				c.pulled = true
				go func() { _, _ = io.WriteString(c.far, lines+"\n") }()
			})
			ann.read()
			state := ann.State()
			equal(t, "the setup", state.Rules.Info().Check(state.Setup()), nil)
			equal(t, "the seats of the view", len(ann.last.View.Status().Seats), len(state.Seats))
			shown := state.Reason.String()
			for _, line := range state.Chat {
				shown += line.Name + line.Text
				equal(t, "a line's seat and place exist", int(line.Seat) < len(state.Seats) && state.Rules.Board().Has(line.Territory), true)
			}
			equal(t, "control characters are shown", strings.ContainsFunc(shown, unicode.IsControl), false)
		})
	})
}
