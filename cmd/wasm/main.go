// Command wasm is Gridlab in the browser.
package main

import "gridlab/app"

func main() {
	app.Run()
}
