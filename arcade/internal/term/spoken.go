package term

import "slices"

// Phrase is some text of a frame that is drawn for [Look.Spoken].
type Phrase struct {
	// Rect is empty for what was spoken and not drawn.
	Rect
	Text string
	// Tag, if set, makes the phrase stand for something, as a [Mark] does.
	Tag any
}

// Speak adds a line to what a frame says, without drawing it. It does nothing unless the look is spoken.
func (c Canvas) Speak(text string) { c.SpeakMark(text, nil) }

// SpeakMark is [Canvas.Speak] for a line that stands for tag.
func (c Canvas) SpeakMark(text string, tag any) {
	if f := c.frame; f.look.Spoken && text != "" {
		f.phrases = append(f.phrases, Phrase{Text: text, Tag: tag})
	}
}

// Phrases returns all that the frame says, in the order of drawing, and its marks.
func (f *Frame) Phrases() ([]Phrase, []Mark) { return f.phrases, f.marks }

// noteText keeps what is drawn, for a reader to speak or a test to check.
func (c Canvas) noteText(x, y int, s string) {
	f, whole := c.frame, Rect{x, y, Width(s), 1}
	shown := c.within(whole)
	if shown.H == 0 || s == "" {
		return
	}
	if f.OnLostText != nil {
		c.checkText(whole, shown, s)
	}
	if f.look.Spoken && shown.W > 0 {
		f.coverPhrases(shown)
		f.phrases = append(f.phrases, Phrase{Rect: shown, Text: s})
	}
}

func (f *Frame) coverPhrases(r Rect) {
	f.phrases = slices.DeleteFunc(f.phrases, func(p Phrase) bool { return p.W > 0 && p.intersect(r) == p.Rect })
}
