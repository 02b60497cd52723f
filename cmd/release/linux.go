package main

import (
	"crypto/md5"
	"fmt"
	"slices"
)

func linuxDownloads(b *builder) ([]download, error) {
	menu, err := menuEntry()
	if err != nil {
		return nil, err
	}
	var downloads []download
	for _, t := range []target{{"linux", "amd64"}, {"linux", "arm64"}} {
		game, err := b.compile(t, gamePackage)
		if err != nil {
			return nil, err
		}
		papers, err := b.papers(game.stamp, t)
		if err != nil {
			return nil, err
		}
		loose := append(slices.Concat(papers, menu), executable("coldfront", game.data))
		tarball, err := tarballOf(under("coldfront", loose...), game.stamp.time)
		if err != nil {
			return nil, err
		}
		deb, err := debOf(t.arch, game.stamp, installed(game.data, papers, menu))
		if err != nil {
			return nil, err
		}
		name := "coldfront-linux-" + t.arch
		downloads = append(downloads, download{name + ".tar.gz", tarball}, download{name + ".deb", deb})
	}
	return downloads, nil
}

// menuEntry returns the desktop entry and its icons, named from a prefix such as /usr or ~/.local.
func menuEntry() ([]file, error) {
	entry, err := templateFiles.ReadFile("templates/coldfront.desktop")
	if err != nil {
		return nil, err
	}
	files := []file{plain("share/applications/coldfront.desktop", entry)}
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		picture, err := iconPNG(size, narrowMargin)
		if err != nil {
			return nil, err
		}
		files = append(files, plain(fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/coldfront.png", size), picture))
	}
	return files, nil
}

// installed lays the game out as Debian does.
func installed(game []byte, papers, menu []file) []file {
	// Slim systems install nothing else of a package's documents.
	var copyright []byte
	for _, f := range papers {
		if isTerms(f.name) {
			copyright = fmt.Appendf(copyright, "# %s\n\n%s\n", f.name, f.data)
		}
	}
	papers = append(slices.Clone(papers), plain("copyright", copyright))
	return under("usr", slices.Concat(menu, under("share/doc/coldfront", papers...), []file{executable("bin/coldfront", game)})...)
}

// debOf returns a Debian package: an ar archive of a version number and two
// tarballs, as deb(5) describes. A packaging library would do no more here, and
// nfpm would double the modules that every build and test has to fetch.
func debOf(arch string, s stamp, files []file) ([]byte, error) {
	var kibibytes int
	var sums []byte
	for _, f := range files {
		kibibytes += (len(f.data) + 1023) / 1024
		sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(f.data), f.name)
	}
	fields, err := fill("control", struct {
		Version, Arch string
		Kibibytes     int
	}{s.debian(), arch, kibibytes})
	if err != nil {
		return nil, err
	}
	control, err := tarballOf(under(".", plain("control", fields), plain("md5sums", sums)), s.time)
	if err != nil {
		return nil, err
	}
	data, err := tarballOf(under(".", files...), s.time)
	if err != nil {
		return nil, err
	}
	deb := []byte("!<arch>\n")
	for _, f := range []file{plain("debian-binary", []byte("2.0\n")), plain("control.tar.gz", control), plain("data.tar.gz", data)} {
		deb = fmt.Appendf(deb, "%-16s%-12d%-6d%-6d%-8s%-10d`\n", f.name, s.time.Unix(), 0, 0, "100644", len(f.data))
		deb = append(deb, f.data...)
		if len(f.data)%2 == 1 {
			deb = append(deb, '\n')
		}
	}
	return deb, nil
}
