package battle

import (
	"slices"
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
)

func TestAFingerHasTheWholeWidthAndAButtonForEachSkill(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		a.Look = screentest.Phone
		v := a.Visit(veteran(t, a.Player("ada"), 30), screentest.PhoneWidth, screentest.PhoneHeight, "quest", "30")
		v.Wait(5 * time.Second)
		frame, lost := v.Frame()
		if boards := frame.Controls().Boards; len(boards) != 1 || boards[0].W != screentest.PhoneWidth || lost != nil {
			t.Errorf("the boards are %v, and %q is lost:\n%s", boards, lost, v)
		}
		buttons := slices.DeleteFunc(frame.Controls().Buttons, func(r term.Rect) bool { return r.H != buttonHeight })
		if len(buttons) != 5 {
			t.Fatalf("five skills have the buttons %v", buttons)
		}
		v.Click(buttons[3].X, buttons[3].Y)
		v.Shows("Stoneskin needs 4 earth rage")
		v.Press("tab")
		v.Shows(`Gold Rush(?s:.*)Old Furnace: Health 2,050(?s:.*)Meltdown`)
	})
}
