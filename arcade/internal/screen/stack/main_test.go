package stack

import (
	"flag"
	"log"
	"testing"
)

// TestMain makes the property tests repeat. The flag -rapid.seed still chooses other cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
