package main

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"
)

const libraryLicences = "LIBRARY-LICENSES.txt"

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.ParseFS(templateFiles, "templates/*"))

func fill[T any](name string, values T) ([]byte, error) {
	var out bytes.Buffer
	err := templates.ExecuteTemplate(&out, name, values)
	return out.Bytes(), err
}

// papers returns what goes beside a program: how to start it, the credits, the
// licences and the manual.
func (b *builder) papers(s stamp, t target) ([]file, error) {
	readme, err := fill("README.txt", struct{ Version, System string }{s.Version, t.system})
	if err != nil {
		return nil, err
	}
	files := []file{plain("README.txt", readme)}
	repository := os.DirFS(b.root)
	// CREDITS.md links to the fonts' licences, so they keep their paths.
	for _, pattern := range []string{"LICENSE", "CREDITS.md", "assets/fonts/LICENSE*", "docs"} {
		names, _ := fs.Glob(repository, pattern)
		if len(names) == 0 {
			return nil, fmt.Errorf("the repository has no %s", pattern)
		}
		for _, name := range names {
			found, err := readAll(repository, name)
			if err != nil {
				return nil, err
			}
			files = append(files, found...)
		}
	}
	linked, err := b.libraries(t)
	if err != nil {
		return nil, err
	}
	text, err := licences(linked)
	return append(files, plain(libraryLicences, text)), err
}

// readAll returns a file, or all those in a folder but the screenshots.
func readAll(repository fs.FS, top string) (files []file, err error) {
	err = fs.WalkDir(repository, top, func(name string, entry fs.DirEntry, err error) error {
		if name == "docs/images" {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(repository, name)
		files = append(files, plain(name, data))
		return err
	})
	return files, err
}

// A library is a module that is linked into the game.
type library struct {
	root     string
	packages []string // the folders that are used
}

// libraries returns what a target links, by name and version.
func (b *builder) libraries(t target) (map[string]library, error) {
	goRoot, err := b.goTool(host, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	linked := map[string]library{"The Go standard library": {goRoot, []string{goRoot}}}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	list, err := b.goTool(t, "list", "-deps", "-f", format, gamePackage)
	if err != nil {
		return nil, err
	}
	for line := range strings.SplitSeq(list, "\n") {
		if fields := strings.Split(line, "\t"); len(fields) == 3 {
			linked[fields[0]] = library{fields[1], append(linked[fields[0]].packages, fields[2])}
		}
	}
	return linked, nil
}

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)(-\w+)?(\.(md|txt))?$`)

// licenceFiles looks in each used folder and those above it, since part of a
// library may have terms of its own.
func (l library) licenceFiles() ([]string, error) {
	var paths []string
	for _, folder := range l.packages {
		for ; len(folder) >= len(l.root); folder = filepath.Dir(folder) {
			entries, err := os.ReadDir(folder)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
					paths = append(paths, filepath.Join(folder, entry.Name()))
				}
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths), nil
}

// licences returns the terms of all the libraries as one text.
func licences(linked map[string]library) ([]byte, error) {
	text := []byte("Cold Front contains the libraries below, each under its own licence.\n")
	rule := strings.Repeat("=", 78)
	for _, name := range slices.Sorted(maps.Keys(linked)) {
		paths, err := linked[name].licenceFiles()
		if err != nil {
			return nil, err
		}
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s, so it cannot be shipped", name, linked[name].root)
		}
		for _, path := range paths {
			terms, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			within := filepath.ToSlash(path[len(linked[name].root)+1:])
			text = fmt.Appendf(text, "\n%s\n%s: %s\n%s\n\n%s\n", rule, name, within, rule, bytes.TrimRight(terms, "\r\n"))
		}
	}
	return text, nil
}

// isTerms tells the credits and licences from the other papers.
func isTerms(name string) bool { return name == "CREDITS.md" || strings.Contains(name, "LICENSE") }
