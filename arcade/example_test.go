package arcade_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"os"

	"gemfall/arcade"
)

// An arcade inside another program, on ports that the system chooses.
func Example() {
	data, err := os.MkdirTemp("", "gemfall")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(data)
	config := arcade.DefaultConfig()
	config.Data, config.Listen, config.HTTP = data, "127.0.0.1:0", "127.0.0.1:0"
	config.Cabinets, config.Log = []string{"blitz", "versus"}, slog.New(slog.DiscardHandler)
	server, err := arcade.New(config)
	if err != nil {
		fmt.Println(err)
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- server.Run(ctx) }()

	// Players now connect to server.SSHAddress().
	if answer, err := http.Get("http://" + server.HTTPAddress() + "/healthz"); err == nil {
		fmt.Println(answer.Status)
		answer.Body.Close()
	}
	stop()
	fmt.Println(<-stopped)
	// Output:
	// 200 OK
	// <nil>
}
