// Command build writes Gridlab's static site, and can serve it. Run it from the root of the repository.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("build: ")
	out := flag.String("out", "dist", "write the site to this `folder`")
	address := flag.String("serve", "", "then serve it at this `address`, or at a free port if that one is taken; implies -fast")
	fast := flag.Bool("fast", false, "compress quickly, and do not hold the site to its size limit")
	publicURL := flag.String("url", os.Getenv("GRIDLAB_URL"), "the site's public `address`, for links made from a copy (default $GRIDLAB_URL)")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}

	if err := build(*out, *publicURL, *fast || *address != ""); err != nil {
		log.Fatal(err)
	}
	if *address != "" {
		log.Fatal(serve(*out, *address))
	}
}

func build(out, publicURL string, fast bool) error {
	publicURL, err := folderURL(publicURL)
	if err != nil {
		return err
	}
	wasm, err := compile()
	if err != nil {
		return err
	}
	packed, err := pack(wasm, fast)
	if err != nil {
		return err
	}
	site, err := assemble("web", packed, len(wasm), publicURL)
	if err != nil {
		return err
	}
	if !fast {
		if err := site.checkSize(); err != nil {
			return err
		}
		log.Printf("a first visit takes %d bytes, %d under the limit", site.visitSize(), visitLimit-site.visitSize())
	}
	return site.write(out)
}

func serve(dir, address string) error {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		host, _, _ := net.SplitHostPort(address)
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return err
	}
	fmt.Printf("Gridlab is at http://%s/\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(dir)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}
