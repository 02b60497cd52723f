package lan

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
)

// The fixture is what a killed host and its second guest left, after three turns that only the journal holds.
func TestTheLANFilesOfFormat1StillResume(t *testing.T) {
	root := t.TempDir()
	equal(t, "the copy", os.CopyFS(root, os.DirFS("testdata/format1")), nil)
	hosts, guests := filepath.Join(root, "host"), filepath.Join(root, "guest")

	rescue := Resumables(guests)[0]
	equal(t, "the rescue save", fmt.Sprint(rescue.Rescue, rescue.Round, rescue.Seat), "true 2 1")
	equal(t, "its players", must(save.Open(rescue.Path, rulesets.Open)).Setup.Names(), []string{"Ann", "Bob"})

	hosted := Resumables(hosts)[0]
	equal(t, "the title", hosted.Title, "Friday")
	server := serve(t, HostConfig{Resume: hosted.Path, Folder: hosts})
	equal(t, "the password stays", server.Announcement().Password, true)
	bob := connect(t, JoinConfig{Address: server.Addresses()[0], Name: "Bob", Folder: guests})
	state := bob.awaitPhase(Playing)
	equal(t, "the seat that the ticket gives", state.Seat, engine.Seat(1))
	equal(t, "the timer", state.TurnTimer, time.Hour)
	bob.endTurn()
	equal(t, "the round", must(server.Capture()).Status.Round, 3)
}
