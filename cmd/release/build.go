package main

import (
	"bytes"
	"debug/buildinfo"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const gamePackage = "./cmd/coldfront"

// A target is a GOOS and a GOARCH.
type target struct{ system, arch string }

var host = target{runtime.GOOS, runtime.GOARCH}

// A builder runs the Go tool in the repository.
type builder struct {
	root  string
	draft bool
}

func newBuilder(draft bool) (*builder, error) {
	b := &builder{draft: draft}
	module, err := b.goTool(host, "env", "GOMOD")
	if err != nil {
		return nil, err
	}
	b.root = filepath.Dir(module)
	if _, err := os.Stat(filepath.Join(b.root, gamePackage)); err != nil {
		return nil, errors.New("run this inside the Cold Front repository")
	}
	return b, nil
}

// goTool returns what a Go command prints. Its errors go to the terminal.
func (b *builder) goTool(t target, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = b.root, os.Stderr
	// The oldest processors of each kind, whatever the developer has set for their own.
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch, "GOAMD64=v1", "GOARM64=v8.0")
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], t.system, t.arch, err)
	}
	return strings.TrimSpace(string(out)), nil
}

// A program is a compiled command.
type program struct {
	data  []byte
	stamp stamp
}

func (b *builder) compile(t target, pkg string, linkFlags ...string) (program, error) {
	fmt.Printf("Compiling %s for %s/%s\n", pkg, t.system, t.arch)
	scratch, err := os.MkdirTemp("", "coldfront-release")
	if err != nil {
		return program{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "program")

	args := []string{"build", "-o", path, "-ldflags=-s -w " + strings.Join(linkFlags, " ")}
	switch {
	case !b.draft:
		args = append(args, "-trimpath", "-buildvcs=auto") // the version comes from Git, whatever GOFLAGS says
	case t != host: // any flag would lose the host what its build cache already holds
		args = append(args, "-gcflags=all=-N -l -dwarf=false -c=1")
	}
	if _, err := b.goTool(t, append(args, pkg)...); err != nil {
		return program{}, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return program{}, err
	}
	info, err := buildinfo.Read(bytes.NewReader(data))
	if err != nil {
		return program{}, err
	}
	return program{data, stampOf(info)}, nil
}
