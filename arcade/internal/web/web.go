// Package web serves the arcade's read-only pages and their JSON. It reads the
// hall and changes nothing, and knows no game.
package web

import (
	"net/http"

	"gemfall/arcade/internal/hall"
)

// Handler returns the routes.
func Handler(h *hall.Hall, _ string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if h.Health() != nil {
			http.Error(w, "the store is failing", http.StatusServiceUnavailable)
		}
	})
	return mux
}
