// Package tour has only tests. They visit the arcade with all its cabinets in
// place, which no cabinet's own package may know of.
package tour
