//go:build !race

package tuitest

const racing = false
