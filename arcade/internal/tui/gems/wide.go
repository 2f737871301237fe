package gems

import "gemfall/arcade/internal/term"

func isWide(term.Look) bool    { return false }
func themeOf(term.Look) string { return "" }
func narrow(term.Canvas)       {}

// lettersOnly reports whether the terminal has no block characters.
func lettersOnly(look term.Look) bool { return look.ASCII && !isWide(look) }
