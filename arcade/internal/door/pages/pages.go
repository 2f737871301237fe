// Package pages writes HTML templates in the reader's language. In a template,
// {{say "%d online" .Online}} is [words.Format], and {{say .Title}} takes a [words.Text].
package pages

import (
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"sync"

	"gemfall/arcade/internal/words"
)

// Set is some templates, parsed once for each language that is asked for. It is safe for concurrent use.
type Set struct {
	files   fs.FS
	pattern string
	parsed  sync.Map // from *words.Language to *template.Template
}

// Parse panics if a template is faulty.
func Parse(files fs.FS, pattern string) *Set {
	s := &Set{files: files, pattern: pattern}
	s.in(words.English)
	return s
}

func (s *Set) in(language *words.Language) *template.Template {
	if parsed, ok := s.parsed.Load(language); ok {
		return parsed.(*template.Template)
	}
	parsed := template.Must(template.New("").Funcs(template.FuncMap{
		"say": func(text words.Text, args ...any) string {
			if args != nil {
				text = words.Format(text, args...)
			}
			return language.Say(text)
		},
		"lookup":   words.Lookup,
		"date":     words.Date,
		"language": language.Tag,
		"number":   words.Number,
		"segment":  url.PathEscape,
	}).ParseFS(s.files, s.pattern))
	s.parsed.Store(language, parsed)
	return parsed
}

// Write answers with one of the templates.
func (s *Set) Write(w http.ResponseWriter, status int, language *words.Language, name string, data any) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Add("Vary", "Accept-Language, Cookie")
	w.WriteHeader(status)
	_ = s.in(language).ExecuteTemplate(w, name, data) // it fails only if the browser has gone
}
