package e2e

import (
	"encoding/json"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/chromedp/chromedp"

	"gridlab/app/e2e/drive"
)

var plainID = regexp.MustCompile(`^[a-zA-Z0-9-]+$`)

func selector(id string) string {
	if plainID.MatchString(id) {
		return `[data-testid="` + id + `"]`
	}
	return id
}

// element is JavaScript for the first element with an id, or null.
func element(id string) string { return "document.querySelector(" + jsString(selector(id)) + ")" }

// shownElement is JavaScript for the first element with an id that takes up room, or undefined.
func shownElement(id string) string {
	return "[...document.querySelectorAll(" + jsString(selector(id)) + ")].find(e => e.checkVisibility({visibilityProperty: true}))"
}

func jsString(s string) string {
	quoted, _ := json.Marshal(s) // A string always encodes.
	return string(quoted)
}

// eval returns the value of a JavaScript expression, awaited if it is a promise.
func eval[T any](p *page, expression string) T {
	p.t.Helper()
	value, err := drive.Eval[T](p.ctx, expression)
	if err != nil {
		p.t.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

// run runs JavaScript statements, which may use await.
func (p *page) run(statements string) {
	p.t.Helper()
	eval[chromedp.Void](p, "(async () => {"+statements+"\n})()")
}

// waitFor waits until a JavaScript expression, which may use await, is truthy.
func (p *page) waitFor(condition string) {
	p.t.Helper()
	check(p.t, drive.Wait(p.ctx, condition))
}

// waitUntil waits until test, JavaScript that follows an expression, holds of it. It reports the last value if not.
func (p *page) waitUntil(expression, test string) {
	p.t.Helper()
	if err := drive.Wait(p.ctx, "("+expression+")"+test); err != nil {
		got, _ := drive.Eval[string](p.ctx, "String("+expression+")") // The element may be missing.
		p.t.Fatalf("%v\nit is %.500q", err, got)
	}
}

func (p *page) waitVisible(id string) {
	p.t.Helper()
	p.waitFor(shownElement(id))
}

// waitHidden waits until an element is absent or hidden.
func (p *page) waitHidden(id string) {
	p.t.Helper()
	p.waitFor("!" + shownElement(id))
}

func (p *page) waitAttr(id, name, want string) {
	p.t.Helper()
	p.waitUntil(element(id)+".getAttribute("+jsString(name)+")", " === "+jsString(want))
}

// waitNumber waits for the data-value of "answer", "count" or "step".
func (p *page) waitNumber(id string, want int) {
	p.t.Helper()
	p.waitAttr(id, "data-value", fmt.Sprint(want))
}

// waitText waits until an element's text holds part.
func (p *page) waitText(id, part string) {
	p.t.Helper()
	p.waitUntil(element(id)+".textContent", ".includes("+jsString(part)+")")
}

// waitValue waits until a field holds exactly want.
func (p *page) waitValue(id, want string) {
	p.t.Helper()
	p.waitUntil(element(id)+".value", " === "+jsString(want))
}

// waitFrames lets the page draw n times.
func (p *page) waitFrames(n int) {
	p.t.Helper()
	p.run(fmt.Sprintf("for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame)", n))
}

func (p *page) exists(id string) bool {
	p.t.Helper()
	return p.count(id) > 0
}

func (p *page) visible(id string) bool {
	p.t.Helper()
	return eval[bool](p, "Boolean("+shownElement(id)+")")
}

func (p *page) count(id string) int {
	p.t.Helper()
	return eval[int](p, "document.querySelectorAll("+jsString(selector(id))+").length")
}

// read waits for an element and returns one of its properties.
func (p *page) read(id, property string) string {
	p.t.Helper()
	p.waitFor(element(id))
	return eval[string](p, element(id)+"."+property+` ?? ""`)
}

func (p *page) text(id string) string {
	p.t.Helper()
	return p.read(id, "textContent")
}

// value is what a field holds.
func (p *page) value(id string) string {
	p.t.Helper()
	return p.read(id, "value")
}

// attr is an attribute's value, or "" if it is absent.
func (p *page) attr(id, name string) string {
	p.t.Helper()
	return p.read(id, "getAttribute("+jsString(name)+")")
}

// pixel is the colour of the board's canvas at a point of the window; see cellPoint and cellCenter.
func (p *page) pixel(at point) color.RGBA {
	p.t.Helper()
	p.waitFrames(2)
	rgba := eval[[4]int](p, fmt.Sprintf(`(() => {
		const canvas = %s.querySelector("canvas"), box = canvas.getBoundingClientRect();
		const x = (%f - box.left) * canvas.width / box.width, y = (%f - box.top) * canvas.height / box.height;
		const probe = new OffscreenCanvas(1, 1).getContext("2d");
		probe.drawImage(canvas, -Math.floor(x), -Math.floor(y));
		return [...probe.getImageData(0, 0, 1, 1).data];
	})()`, element("board"), at.X, at.Y))
	return color.RGBA{uint8(rgba[0]), uint8(rgba[1]), uint8(rgba[2]), uint8(rgba[3])}
}

// screenshot saves name.png in the folder GRIDLAB_SHOTS, if that is set.
func (p *page) screenshot(name string) {
	p.t.Helper()
	check(p.t, p.saveScreenshot(name))
}

func (p *page) saveScreenshot(name string) error {
	dir := os.Getenv("GRIDLAB_SHOTS")
	if dir == "" {
		return nil
	}
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, strings.ReplaceAll(name, "/", "-")+".png"), picture, 0o644)
}
