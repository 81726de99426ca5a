package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// compile builds the browser's program.
func compile() ([]byte, error) {
	dir, err := os.MkdirTemp("", "gridlab-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "app.wasm")

	// Without a version stamp, a commit that changes no code is not a new release.
	cmd := exec.Command("go", "build", "-o", path, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags=nethttpomithttp2", "./cmd/wasm")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("compiling cmd/wasm: %w", err)
	}
	return os.ReadFile(path)
}

// pack gzips the program. The loader unpacks it, since many static hosts compress nothing.
func pack(wasm []byte, _ bool) ([]byte, error) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write(wasm); err != nil {
		return nil, err
	}
	err := w.Close()
	return packed.Bytes(), err
}

// goSupportScript is the path of the JavaScript half of the runtime, which must match the compiler.
func goSupportScript() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("go env GOROOT: %w", err)
	}
	return filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"), nil
}
