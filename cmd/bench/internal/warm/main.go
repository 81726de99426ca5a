// Warm reads and solves its standard input several times in one process, as the JavaScript peer
// does, and prints the answer and the best time in milliseconds. It is built for WebAssembly.
//
//	warm SIM REPEATS
package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"
	"time"

	"gridlab/core/sims"
)

func main() {
	if len(os.Args) != 3 || sims.ByID(os.Args[1]) == nil {
		log.Fatal("usage: warm SIM REPEATS")
	}
	s := sims.ByID(os.Args[1])
	repeats, err := strconv.Atoi(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	data, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	answer, best := 0, time.Hour
	for range repeats {
		began := time.Now()
		in, err := sims.Read(s, bytes.NewReader(data))
		if err != nil {
			log.Fatal(err)
		}
		answer = s.Answer(in.Board)
		best = min(best, time.Since(began))
	}
	fmt.Println(answer, best.Seconds()*1000)
}
