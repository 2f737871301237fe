package account_test

import (
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/hall/halltest"
)

func TestAVisitIsNotedAndItsPlayerCanStillPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := halltest.Open(t, halltest.Sprint())
		a.Player("ada").Close()
		time.Sleep(2 * time.Hour)
		ada, came := a.Player("ada"), time.Now()
		time.Sleep(time.Minute)
		if seen := ada.Account.Current().Seen; !seen.Equal(came) {
			t.Fatalf("she came at %s, and was seen at %s", came, seen)
		}
		a.Win(ada, "")
	})
}
