package main

import (
	"bytes"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

const launcherPackage = "./cmd/release/launcher"

func windowsDownloads(b *builder) ([]download, error) {
	t := target{"windows", "amd64"}
	game, err := b.compile(t, gamePackage, "-H=windowsgui")
	if err != nil {
		return nil, err
	}
	launcher, err := b.compile(t, launcherPackage)
	if err != nil {
		return nil, err
	}
	files, err := b.papers(game.stamp, t)
	if err != nil {
		return nil, err
	}
	resources, err := resourcesOf(game.stamp)
	if err != nil {
		return nil, err
	}
	// Added after linking, so that the build writes nothing into the source tree.
	var exe bytes.Buffer
	if err := resources.WriteToEXE(&exe, bytes.NewReader(game.data)); err != nil {
		return nil, err
	}
	files = append(files, executable("coldfront.exe", exe.Bytes()), executable("coldfront.com", launcher.data))
	archive, err := zipOf(under("Cold Front", files...), game.stamp.time)
	return []download{{"coldfront-windows.zip", archive}}, err
}

// resourcesOf returns the icon, the version information and the manifest.
func resourcesOf(s stamp) (*winres.ResourceSet, error) {
	var resources winres.ResourceSet
	var pictures []image.Image
	for _, size := range []int{256, 128, 64, 48, 40, 32, 24, 20, 16} {
		pictures = append(pictures, drawIcon(size, narrowMargin))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return nil, err
	}

	numbers, err := s.windows()
	if err != nil {
		return nil, err
	}
	info := version.Info{FileVersion: numbers, ProductVersion: numbers}
	for key, value := range map[string]string{
		version.ProductName:      "Cold Front",
		version.FileDescription:  "Cold Front", // the name in the task manager and the firewall's question
		version.CompanyName:      "The Cold Front developers",
		version.LegalCopyright:   "© The Cold Front developers. MIT licence.",
		version.InternalName:     "coldfront",
		version.OriginalFilename: "coldfront.exe",
		version.FileVersion:      s.Version,
		version.ProductVersion:   s.Version,
	} {
		if err := info.Set(version.LangDefault, key, value); err != nil {
			return nil, err
		}
	}
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{
		Compatibility:       winres.Win10AndAbove,
		DPIAwareness:        winres.DPIPerMonitorV2,
		LongPathAware:       true,
		UseCommonControlsV6: true,
	})
	return &resources, nil
}
