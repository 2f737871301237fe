package vector

import (
	"image"
	"math"

	"github.com/fogleman/gg"
)

// Image returns the drawing stretched to w×h pixels.
func (d Drawing) Image(w, h int) image.Image {
	context := gg.NewContext(w, h)
	context.SetFillRuleEvenOdd()
	across, down := float64(w)/Side, float64(h)/Side
	// The library's own transform leaves out blends and the widths of lines.
	stretch := func(p Point) Point { return Point{p.X * across, p.Y * down} }
	for _, shape := range d.transformed(stretch, math.Sqrt(across*down)) {
		context.ResetClip()
		if shape.Clip != nil {
			trace(context, shape.Clip)
			context.Clip()
		}
		trace(context, shape.Path)
		if shape.Width > 0 {
			context.SetLineWidth(shape.Width)
			context.SetStrokeStyle(shape.Paint.pattern())
			context.Stroke()
		} else {
			context.SetFillStyle(shape.Paint.pattern())
			context.Fill()
		}
	}
	return context.Image()
}

func trace(context *gg.Context, path Path) {
	for _, step := range path {
		switch p := step.Points; step.Command {
		case 'M':
			context.MoveTo(p[0].X, p[0].Y)
		case 'L':
			context.LineTo(p[0].X, p[0].Y)
		case 'Q':
			context.QuadraticTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case 'C':
			context.CubicTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		case 'Z':
			context.ClosePath()
		}
	}
}

func (p Paint) pattern() gg.Pattern {
	if p.From == p.To {
		return gg.NewSolidPattern(p.From.nrgba())
	}
	blend := gg.NewLinearGradient(p.Start.X, p.Start.Y, p.End.X, p.End.Y)
	if p.Round {
		blend = gg.NewRadialGradient(p.Start.X, p.Start.Y, 0, p.Start.X, p.Start.Y, distance(p.Start, p.End))
	}
	blend.AddColorStop(0, p.From.nrgba())
	blend.AddColorStop(1, p.To.nrgba())
	return blend
}
