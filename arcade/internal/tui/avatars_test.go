package tui

import (
	"reflect"
	"testing"
)

func TestEveryAvatarIsDrawnInItsPlayersColour(t *testing.T) {
	for _, avatar := range append([]Avatar{Dozing, Vacant}, Avatars...) {
		blue, red := avatarPicture{avatar.ID, Blue}.Drawing(), avatarPicture{avatar.ID, Red}.Drawing()
		if reflect.DeepEqual(blue, red) {
			t.Errorf("%s is the same in any colour", avatar.Name)
		}
	}
}
