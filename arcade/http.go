package arcade

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"runtime"
	"time"

	"gemfall/arcade/internal/door/web"
	"gemfall/arcade/internal/limit"
)

// pagesAreOpen is false for a private arcade, which keeps its names and scores to itself unless told otherwise.
func (s *Server) pagesAreOpen() bool {
	return s.http == nil || s.config.AllowKeys == "" || s.config.PublicWeb
}

// pages is what --http serves.
func (s *Server) pages() http.Handler {
	mux := http.NewServeMux()
	site := web.NewSite(s.hall, s.hostKeys, !s.config.NoWebPlay)
	site.Language = s.browsers.Language
	if s.pagesAreOpen() {
		mux.Handle("/", site.Handler())
		s.previews.Route(mux)
	} else {
		s.log.Info("the web page is closed because of --allow-keys; --public-web opens it")
		mux.Handle("/", site.Closed())
	}
	if !s.config.NoWebPlay {
		s.browsers.Route(mux)
	}
	return web.Secured(mux)
}

// diagnostics is what --metrics serves. Profiles tell more than metrics do, so they must be asked for.
func (s *Server) diagnostics() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", s.meter.Handler())
	if s.config.Profiling {
		mux.HandleFunc("/debug/pprof/", pprof.Index)
		mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
		mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
		runtime.SetMutexProfileFraction(100) // one contended lock in so many
	}
	return mux
}

func (s *Server) serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler) error {
	if listener == nil {
		return nil
	}
	server := &http.Server{
		Handler:           handler,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		MaxHeaderBytes:    16 << 10,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      15 * time.Second,
		IdleTimeout:       time.Minute,
		ConnState:         limit.HTTPConns(s.config.MaxHTTPConnections),
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
