package e2e

import "testing"

func TestStartsUnderASubPath(t *testing.T) {
	p := open(t, "")
	p.waitHidden("loading")
	p.reload()
	p.newTab("index.html?x=1")
}
