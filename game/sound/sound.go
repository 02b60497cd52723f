// Package sound plays the game's effects, ambience and music. Without a working
// sound device it plays nothing, and the game goes on.
package sound

// Name is a sound's path under sounds/ in the assets, without its extension.
type Name string

// The sounds of the interface and the map. Those of weapons are named in the battle art's data.
const (
	Click    Name = "interface/click"
	Refuse   Name = "interface/refuse"
	Select   Name = "interface/select"
	Buy      Name = "interface/buy"
	Turn     Name = "interface/turn"
	Research Name = "interface/research"
	Victory  Name = "interface/victory"
	Defeat   Name = "interface/defeat"

	March   Name = "map/march"
	Clash   Name = "map/clash"
	Capture Name = "map/capture"

	Armor     Name = "battle/armor"
	Fall      Name = "battle/fall"
	Explosion Name = "battle/explosion"

	Launch    Name = "nukes/launch"
	Intercept Name = "nukes/intercept"
	Blast     Name = "nukes/blast"
	Winter    Name = "nukes/winter"

	Rain Name = "weather/rain"
	Snow Name = "weather/snow"

	MenuMusic Name = "music/menu"
	GameMusic Name = "music/game"
)

// Volumes run from 0 to 100.
type Volumes struct {
	Effects int `toml:"effects"`
	Weather int `toml:"weather"`
	Music   int `toml:"music"`
}

// Player never blocks and never fails.
type Player interface {
	// Play starts an effect, panned from -1 (left) to 1 (right).
	Play(name Name, pan float64)
	// Weather and Music fade over to a loop, or to nothing if the name is empty.
	// Naming the loop that already plays changes nothing.
	Weather(Name)
	Music(Name)
	SetVolumes(Volumes)
}

// Silence is a Player that plays nothing.
type Silence struct{}

func (Silence) Play(Name, float64) {}
func (Silence) Weather(Name)       {}
func (Silence) Music(Name)         {}
func (Silence) SetVolumes(Volumes) {}
