package wire

import (
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"coldfront/engine"
)

// stretch makes each guess costly for somebody who has overheard a proof.
const stretch = 50_000

// Lock is what is kept of a password. The zero Lock is that of a game without one.
type Lock struct {
	Salt string `json:"salt"`
	Key  []byte `json:"key"`
}

// NewLock salts a password afresh.
func NewLock(password string) Lock { return Derive(password, rand.Text()) }

// Derive gives the Lock of a password with a known salt. Spaces around a password don't count.
func Derive(password, salt string) Lock {
	if password = strings.TrimSpace(password); password == "" {
		return Lock{}
	}
	// It fails only for a short salt under FIPS rules, and then the proof is merely wrong.
	key, _ := pbkdf2.Key(sha256.New, password, []byte(salt), stretch, sha256.Size)
	return Lock{salt, key}
}

// Proof answers a challenge.
func (l Lock) Proof(challenge string) string {
	mac := hmac.New(sha256.New, l.Key)
	mac.Write([]byte(challenge))
	return hex.EncodeToString(mac.Sum(nil))
}

// Accepts checks a proof.
func (l Lock) Accepts(challenge, proof string) bool {
	return hmac.Equal([]byte(l.Proof(challenge)), []byte(strings.ToLower(proof)))
}

// KeyOf is the public name of a token.
func KeyOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:16])
}

// Hosting is what a save needs besides the game, for its guests to find their seats again.
type Hosting struct {
	ID         string `json:"id"`
	Title      string `json:"title"`
	Port       int    `json:"port,omitempty"`
	Lock       Lock   `json:"password,omitzero"`
	Day        Millis `json:"day_ms"`
	TurnTimer  Millis `json:"turn_timer_ms,omitempty"`
	ReplyTimer Millis `json:"reply_timer_ms,omitempty"`
	Paused     bool   `json:"paused,omitempty"`
	// Own is the seat that was played on this machine.
	Own    engine.Seat             `json:"own"`
	Rescue bool                    `json:"rescue,omitempty"`
	Keys   [engine.MaxSeats]string `json:"keys"`
	Handed [engine.MaxSeats]bool   `json:"handed,omitzero"`
}

// ParseHosting reads save.Game's Hosting, and reports whether there is any.
func ParseHosting(text []byte) (Hosting, bool) {
	var h Hosting
	err := json.Unmarshal(text, &h)
	h.ID, h.Title = Plain(h.ID, LongestTitle), Plain(h.Title, LongestTitle)
	return h, err == nil && h.ID != ""
}
