package term

import (
	"math"
	"time"
)

// Motion takes a sprite from one pose to another. It is a function of the time, so
// a browser is sent it once, and a terminal as many steps as its link can carry.
type Motion struct {
	Start    time.Time
	Length   time.Duration
	From, To Pose
	Ease     Ease
	// Lift bends the way upward, by so many rows at its middle.
	Lift float32
	// HiddenBefore and HiddenAfter hide the sprite while it does not move.
	HiddenBefore, HiddenAfter bool
}

// Pose is how a sprite differs from its rest. A terminal only moves sprites, and
// hides those that have faded or shrunk by more than half.
type Pose struct {
	// X and Y are in cells.
	X, Y float32
	// Grow is -1 for no size and 1 for twice the size. Fade is from 0 to 1, and Turn is in whole turns.
	Grow, Fade, Turn float32
}

// Ease is how a motion's speed changes. browser/client/motion.js has the same curves.
type Ease uint8

// The eases.
const (
	Steady Ease = iota
	// Smooth starts and stops gently.
	Smooth
	// Slowing starts at full speed, as what is thrown does.
	Slowing
	// Quickening starts from rest.
	Quickening
	// Dropping falls, lands at [Landing] of its time, and hops.
	Dropping
	// Returning goes there and comes back.
	Returning
)

// Landing is the part of a [Dropping] motion that comes before the hop.
const Landing = 0.7

func (e Ease) at(t float64) float64 {
	switch e {
	case Smooth:
		return t * t * (3 - 2*t)
	case Slowing:
		return t * (2 - t)
	case Quickening:
		return t * t
	case Dropping:
		return min(t*t/(Landing*Landing), 1)
	case Returning:
		return math.Sin(math.Pi * t)
	}
	return t
}

// At returns the pose at a moment, and whether the sprite shows at all. It leaves out a drop's hop.
func (m Motion) At(now time.Time) (pose Pose, shown bool) {
	if m.Length <= 0 {
		return pose, true
	}
	t := float64(now.Sub(m.Start)) / float64(m.Length)
	shown = (t >= 0 || !m.HiddenBefore) && (t < 1 || !m.HiddenAfter)
	part := float32(m.Ease.at(min(max(t, 0), 1)))
	between := func(from, to float32) float32 { return from + (to-from)*part }
	return Pose{
		X:    between(m.From.X, m.To.X),
		Y:    between(m.From.Y, m.To.Y) - 4*m.Lift*part*(1-part),
		Grow: between(m.From.Grow, m.To.Grow),
		Fade: between(m.From.Fade, m.To.Fade),
		Turn: between(m.From.Turn, m.To.Turn),
	}, shown
}

// motionBeat is the time between the steps that a terminal is sent.
const motionBeat = 40 * time.Millisecond

func (m Motion) askForFrames(c Canvas) {
	switch wait := m.Start.Sub(c.Now()); {
	case m.Length <= 0:
	case wait > 0:
		c.RedrawIn(wait)
	case wait+m.Length <= 0:
	case m.From.X == m.To.X && m.From.Y == m.To.Y && m.Lift == 0: // all that can happen is that it goes
		c.RedrawIn(min(wait+m.Length, 2*motionBeat))
	default:
		c.BeatIn(motionBeat)
	}
}
