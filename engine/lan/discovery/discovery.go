// Package discovery finds games on the LAN: a guest sends a UDP query to the
// broadcast address of each of its interfaces, and hosts answer by unicast.
package discovery

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Port is the UDP port that hosts hear queries on, whatever their TCP port.
const Port = 5959

// DefaultAddress is what a host listens on to be found from every interface.
const DefaultAddress = ":5959"

// Game is what a host says about its game.
type Game struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Rules    string `json:"rules"`
	Version  string `json:"version"`
	Taken    int    `json:"taken"`
	Seats    int    `json:"seats"`
	Started  bool   `json:"started,omitempty"`
	Password bool   `json:"password,omitempty"`
	Port     int    `json:"port"` // TCP
}

// A query is padded to datagramSize and no answer is longer, so that a host
// cannot be used to multiply somebody's traffic.
const datagramSize = 1024

const (
	longestText = 48 // characters
	mostSeats   = 64
	mostPort    = 1<<16 - 1
	// A datagram holds an object within an object. More brackets than this are not worth parsing.
	mostBrackets = 4*longestText + 8
)

const (
	kindQuery  = "query"
	kindAnswer = "answer"
)

type datagram struct {
	Kind string `json:"coldfront"`
	Game *Game  `json:"game,omitempty"`
}

func query() []byte {
	text := `{"coldfront":"` + kindQuery + `"}`
	return []byte(text + strings.Repeat(" ", datagramSize-len(text)))
}

func isQuery(data []byte) bool { return len(data) == datagramSize && decode(data).Kind == kindQuery }

func answer(game Game) []byte {
	game = game.plain()
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // an escape takes six bytes
	_ = encoder.Encode(datagram{kindAnswer, &game})
	return data.Bytes()
}

func parseAnswer(data []byte) (Game, bool) {
	d := decode(data)
	if d.Kind != kindAnswer || d.Game == nil {
		return Game{}, false
	}
	g := d.Game.plain()
	return g, g.ID != "" && g.Port > 0 && g.Port <= mostPort && g.Taken >= 0 && g.Taken <= g.Seats && g.Seats <= mostSeats
}

// decode returns a datagram of no kind for anything that isn't one.
func decode(data []byte) (d datagram) {
	if len(data) > datagramSize || bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) > mostBrackets || json.Unmarshal(data, &d) != nil {
		return datagram{}
	}
	return d
}

func (g Game) plain() Game {
	for _, text := range []*string{&g.ID, &g.Name, &g.Rules, &g.Version} {
		printable := []rune(strings.Map(func(r rune) rune {
			if !unicode.IsPrint(r) || r == utf8.RuneError {
				return -1
			}
			return r
		}, *text))
		*text = string(printable[:min(len(printable), longestText)])
	}
	return g
}
