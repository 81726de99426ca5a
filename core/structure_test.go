// Package core_test holds the rules that the source of the whole module keeps.
package core_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridlab/core/sims"
)

// eachFile visits the module's Go files, except tests, with their paths from its root.
func eachFile(t *testing.T, visit func(name string, file *ast.File)) {
	visited := 0
	for _, top := range []string{"../core", "../app", "../cmd"} {
		err := filepath.WalkDir(top, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "node_modules") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			if err == nil {
				visit(strings.TrimPrefix(filepath.ToSlash(name), "../"), file)
				visited++
			}
			return err
		})
		if err != nil || visited == 0 {
			t.Fatalf("read %d files: %v", visited, err)
		}
	}
}

func stringOf(node ast.Node) (string, bool) {
	switch n := node.(type) {
	case *ast.BasicLit:
		s, err := strconv.Unquote(n.Value)
		return s, err == nil && n.Kind == token.STRING
	case *ast.BinaryExpr:
		left, leftOK := stringOf(n.X)
		right, rightOK := stringOf(n.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

// layer orders packages. One may import only from its own layer or a lower one.
func layer(pkg string) int {
	top, _, _ := strings.Cut(pkg, "/")
	if n, ok := map[string]int{"core/text": 0, "core/grid": 1, "core/input": 2, "core/picture": 2, "core/sim": 3}[pkg]; ok {
		return n
	}
	return map[string]int{"core": 4, "app": 5, "cmd": 6}[top]
}

func TestImportsRunOneWay(t *testing.T) {
	outsideWorld := regexp.MustCompile(`^(os|os/.*|time|net|net/http.*|syscall.*|.*/go-app/.*)$`)
	eachFile(t, func(name string, file *ast.File) {
		for _, spec := range file.Imports {
			imported, _ := stringOf(spec.Path)
			if own, ok := strings.CutPrefix(imported, "gridlab/"); ok && layer(own) > layer(path.Dir(name)) {
				t.Errorf("%s imports %s, from a higher layer", name, imported)
			}
			if strings.HasPrefix(name, "core/") && outsideWorld.MatchString(imported) {
				t.Errorf("%s imports %s, but core has no files, clock or browser", name, imported)
			}
		}
	})
}

// The benchmarks are exempt, since their targets are set for particular boards.
func TestOnlySimsNamesASimulation(t *testing.T) {
	eachFile(t, func(name string, file *ast.File) {
		if strings.HasPrefix(name, "core/sims/") || strings.HasPrefix(name, "cmd/bench/") {
			return
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if s, ok := stringOf(node); ok && sims.ByID(strings.TrimPrefix(s, "gridlab/core/sims/")) != nil {
				t.Errorf("%s names %q", name, s)
			}
			return true
		})
	})
}

var (
	placeholder = regexp.MustCompile(`\{(\d+)[|}]`)
	hangul      = regexp.MustCompile(`\p{Hangul}`)
	latinWords  = regexp.MustCompile(`[a-z]{3,} [a-z]{3,}`)
	// These particles change with the sound before them, which an argument hides.
	particle = regexp.MustCompile(`\{\d+\}[*”’"]*(은|는|이|가|을|를|과|와|로|으로|이에요|예요|이라|라|이나|나|이고|이면|이며)([^\p{Hangul}]|$)`)
)

func placeholders(template string) []string {
	used := map[string]bool{}
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		used[match[1]] = true
	}
	return slices.Sorted(maps.Keys(used))
}

func faultOf(en, ko string) string {
	switch {
	case en == "" || ko == "" || !hangul.MatchString(ko) && latinWords.MatchString(ko):
		return "lacks a language"
	case !slices.Equal(placeholders(en), placeholders(ko)):
		return "has different placeholders in its two languages"
	case strings.Count(en, "*")%2 != 0 || strings.Count(ko, "*")%2 != 0:
		return "has a star without its pair"
	case particle.MatchString(ko):
		return "has a particle straight after a placeholder"
	}
	return ""
}

func TestEveryMessageIsSoundInBothLanguages(t *testing.T) {
	for _, bad := range [][2]string{{"cell", ""}, {"the cell", "the cell"}, {"{0} {1}", "{0}칸"}, {"*a", "*가*"}, {"{0}", "*{0}*을 봐요"}} {
		if faultOf(bad[0], bad[1]) == "" {
			t.Errorf("%q passes", bad)
		}
	}
	messages := 0
	eachFile(t, func(name string, file *ast.File) {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || !isTextNew(call.Fun) {
				continue
			}
			// Templates that are not literals come from data, which its own package tests.
			en, enOK := stringOf(call.Args[0])
			ko, koOK := stringOf(call.Args[1])
			if fault := faultOf(en, ko); enOK && koOK && fault != "" {
				t.Errorf("%s: %q / %q %s", name, en, ko, fault)
			}
			messages++
		}
	})
	if messages < 100 {
		t.Errorf("found only %d messages", messages)
	}
}

func isTextNew(fun ast.Expr) bool {
	selector, ok := fun.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	pkg, ok := selector.X.(*ast.Ident)
	return ok && pkg.Name == "text" && selector.Sel.Name == "New"
}
