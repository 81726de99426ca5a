// Package drive builds Gridlab's site, serves it and opens it in Chromium, for the browser tests and benchmarks.
package drive

import (
	"fmt"
	"net/http"
	"os/exec"
	"strings"
)

// SubPath is where Files serves the site: not at the root, where a wrong absolute address would work.
const SubPath = "/a/b/"

// Root is the repository's folder.
func Root() (string, error) {
	out, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return "", fmt.Errorf("finding the repository: %w", err)
	}
	return strings.TrimSpace(string(out)), nil
}

// Build writes the site to dir, an absolute path, passing flags such as "-fast" to cmd/build.
// The site has no public address unless flags give one.
func Build(dir string, flags ...string) error {
	root, err := Root()
	if err != nil {
		return err
	}
	cmd := exec.Command("go", append([]string{"run", "./cmd/build", "-out", dir, "-url="}, flags...)...)
	cmd.Dir = root
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building the site: %w\n%s", err, out)
	}
	return nil
}

// Files is a plain file server for dir at SubPath. It compresses nothing.
func Files(dir string) http.Handler {
	return http.StripPrefix(strings.TrimSuffix(SubPath, "/"), http.FileServer(http.Dir(dir)))
}
