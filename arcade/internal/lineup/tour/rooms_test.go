package tour

import (
	"testing"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
)

func TestAPhoneCanReadTheChatOfAFullMenu(t *testing.T) {
	screentest.Run(t, cabinets(t), func(_ *testing.T, a *screentest.Arcade) {
		host := a.Visit(a.Player("ada"), tui.MinWidth, tui.MinHeight, "versus")
		host.Press("down", "down", "enter", "enter")
		friend := a.Visit(a.Player("bob"), 80, 24, "join", host.Shows(`join\s+(\w{8})`)[1])
		friend.Press(
			"/",
			"this line is much too long for the two rows that a phone has left under the menu, alas",
			"enter",
		)
		host.Golden("room")
		host.Press("/")
		host.Shows(`bob: this line(?s:.*)alas`)
	})
}

func TestOnlyAChoiceOfSetUpsHasAPreviewPage(t *testing.T) {
	screentest.Run(t, cabinets(t), func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), tui.MinWidth, tui.MinHeight, "versus")
		v.Press("down", "down", "enter", "pgdown", "enter", "right")
		v.Shows(`Sprint(?s:.*)One minute`)
		v = a.Visit(a.Player("bob"), tui.MinWidth, tui.MinHeight, "duel")
		v.Press("down", "down", "enter", "pgdown")
		v.Shows(`▸ Who may join`)
	})
}
