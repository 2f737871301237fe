package main

import (
	"context"
	"os/signal"
	"slices"
	"syscall"

	"gemfall/arcade"
)

type play struct {
	Screen         string `arg:"" optional:"" help:"A cabinet to open, such as campaign."`
	Level          string `arg:"" optional:""`
	Data           string `placeholder:"DIR" help:"Folder for your progress; by default gemfall in your configuration folder."`
	arcade.Content `embed:"" group:"Preview: every level is open, nothing is stored, and saving the file reloads it"`
}

func (p play) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	args := slices.DeleteFunc([]string{p.Screen, p.Level}, func(arg string) bool { return arg == "" })
	return arcade.Play(ctx, arcade.Local{Content: p.Content, Data: p.Data, Args: args})
}
