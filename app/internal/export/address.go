package export

import (
	"html"
	"net/netip"
	"net/url"
	"strings"
	"unicode"
)

// Base is the address that links begin with, given the page's own and the public one, which may be "".
// local says that those links will open only on this machine.
func Base(page, public string) (base string, local bool) {
	switch {
	case !isLocal(page):
		return page, false
	case public != "":
		return public, false
	}
	return page, true
}

func isLocal(address string) bool {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return true
	}
	host := u.Hostname()
	ip, _ := netip.ParseAddr(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || ip.IsLoopback() || ip.IsUnspecified()
}

// Snippet is the HTML that puts an address into a blog post.
func Snippet(address, title string) string {
	return `<iframe src="` + html.EscapeString(address) + `" title="` + html.EscapeString(title) +
		`" width="560" height="560" style="max-width:100%;border:0" loading="lazy" allowfullscreen></iframe>`
}

// FileName names a file after a title, of which it keeps what every system takes as plain text.
func FileName(title, extension string) string {
	const longest = 50
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	// The prefix also keeps a title such as "con" from naming a device.
	name := []rune(strings.Join(append([]string{"gridlab"}, words...), "-"))
	return strings.TrimRight(string(name[:min(len(name), longest)]), "-") + "." + extension
}
