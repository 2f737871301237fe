// Package event lets a service tell what has happened, without knowing who hears it.
package event

// Topic carries events of one type. The zero value is ready.
type Topic[E any] struct{ handlers []func(E) }

// Subscribe adds a handler. It is for wiring, before anything is published.
func (t *Topic[E]) Subscribe(handle func(E)) { t.handlers = append(t.handlers, handle) }

// Publish calls each handler in the caller's goroutine, which must hold no lock.
func (t *Topic[E]) Publish(event E) {
	for _, handle := range t.handlers {
		handle(event)
	}
}
