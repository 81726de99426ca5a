package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// findings lists what axe-core rates serious or critical in the page as it stands, and any sideways scrolling.
func (p *page) findings() []string {
	p.t.Helper()
	if !eval[bool](p, `"axe" in window`) {
		source, err := os.ReadFile("node_modules/axe-core/axe.min.js")
		if err != nil {
			p.t.Fatalf("%v\nRun `npm ci` in app/e2e, as `make test` does.", err)
		}
		p.run(string(source))
	}
	p.waitFrames(3)
	// Contrast is measured on the colours that a transition ends with.
	p.waitFor(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`)
	found := eval[[]string](p, `axe.run(document, {resultTypes: ["violations"], preload: false, rules: {"target-size": {enabled: true}}})
		.then(result => result.violations
			.filter(v => v.impact === "serious" || v.impact === "critical")
			.flatMap(v => v.nodes.map(n => v.id + ": " + n.target + ": " + n.failureSummary)))`)
	// A phone's browser widens its layout to fit what overflows, so the width is taken from the device.
	if eval[int](p, "document.documentElement.scrollWidth") > p.device.width {
		found = append(found, "overflow: the page scrolls sideways")
	}
	return found
}

func TestEveryViewIsAccessible(t *testing.T) {
	narrow, zoomed := withSize(360, 640), withSize(1366/2, 768/2)
	for name, options := range map[string][]option{
		"en-light":     {withLanguage("en")},
		"en-dark":      {withLanguage("en"), withDarkTheme()},
		"ko-light":     {withLanguage("ko")},
		"ko-dark":      {withLanguage("ko"), withDarkTheme()},
		"en-360px":     {withLanguage("en"), narrow, withTouch(), withDarkTheme()},
		"ko-360px":     {withLanguage("ko"), narrow, withTouch()},
		"en-zoom-200%": {withLanguage("en"), zoomed, withScale(2)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := open(t, "", append(options, withReducedMotion())...)
			for _, tour := range tours {
				tour(p, func(view string) {
					for _, finding := range p.findings() {
						t.Errorf("%s: %s", view, finding)
					}
					p.screenshot("audit-" + view + "-" + strings.TrimSuffix(name, "%"))
				})
			}
		})
	}
}

func TestAuditNoticesFaults(t *testing.T) {
	p := open(t, "")
	p.run(`const nameless = document.body.appendChild(document.createElement("button"));
		Object.assign(nameless.style, {position: "absolute", top: 0, width: "3000px", height: "30px"})`)
	found := p.findings()
	for _, kind := range []string{"button-name", "overflow"} {
		if !slices.ContainsFunc(found, func(finding string) bool { return strings.HasPrefix(finding, kind) }) {
			t.Errorf("no %s among %q", kind, found)
		}
	}
}
