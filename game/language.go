package game

import (
	"github.com/jeandeaual/go-locale"

	"coldfront/engine/words"
)

// Language is the tag of the language in use.
func (s *Shell) Language() string { return s.language }

// speak loads the language that the settings ask for, or else the system's.
func (s *Shell) speak() {
	s.spoken = s.Settings.Language
	wanted := []string{s.Settings.Language}
	if s.Settings.Language == "" {
		wanted, _ = locale.GetLocales()
	}
	files := s.UI.Kit().Files()
	s.language = words.Nearest(words.Languages(files), wanted...)
	catalogue, err := words.Load(files, s.language)
	s.UI.SetCatalogue(catalogue)
	s.Warn(err)
	if asked := s.Settings.Language; asked != "" && !words.Serves(s.language, asked) {
		s.Warn(words.Errorf("There is no language “{0}”, so English is used.", words.Raw(asked)))
	}
}
