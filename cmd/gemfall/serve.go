package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"gemfall/arcade"
)

type serve struct {
	arcade.Config `embed:""`
	LogFormat     string     `default:"text" enum:"text,json" help:"text or json."`
	LogLevel      slog.Level `default:"info" help:"debug, info, warn or error."`
}

func (s *serve) Run() error {
	options := &slog.HandlerOptions{Level: s.LogLevel}
	s.Log = slog.New(slog.NewTextHandler(os.Stderr, options))
	if s.LogFormat == "json" {
		s.Log = slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	signal.Ignore(syscall.SIGPIPE) // or the server would die with the reader of its log
	slog.SetDefault(s.Log)         // for the SSH library
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	s.Version = versionName()
	server, err := arcade.New(s.Config)
	if err != nil {
		return err
	}
	go func() {
		for range hangUps {
			if err := server.Reload(); err != nil {
				s.Log.Error("reload failed", "error", err)
			}
		}
	}()
	return server.Run(ctx)
}
