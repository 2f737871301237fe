package main

import (
	"context"
	"os/signal"
	"syscall"

	"gemfall/arcade"
)

type edit struct {
	File string `arg:"" help:"A level file, which is made if it is not there."`
}

func (e edit) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return arcade.Edit(ctx, e.File, nil, nil)
}
