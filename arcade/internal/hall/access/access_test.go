package access_test

import (
	"errors"
	"testing"

	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/who"
	"gemfall/keys"
)

func TestAdminRightsFollowTheKey(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		operator, other := a.Player("admin"), a.Key("other")
		a.OK(other.Account.Link(a.LinkCode(operator), false))
		_, first := operator.Operator()
		if _, second := other.Operator(); !first || second {
			a.Errorf("the listed key: %t; the linked key: %t", first, second)
		}
	})
}

func TestWhoIsLetIn(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		enter := func(key string) error { return halltest.Err(a.Connect(a.Context(), who.Visitor{Key: key})) }
		a.Config.NoGuests, a.Config.AccountsPerHour = true, 1
		a.Restart()
		a.Refused(enter(""), "needs an SSH key")
		a.Player("ada")
		a.Refused(a.Key("second").Account.SetName("bob"), "too many new accounts")
		a.Config.Access.Allowed = keys.Set{"friend": {{}}}
		a.Restart()
		a.Refused(enter("stranger"), "private arcade, and your key is not on its list (stranger)")
		a.Refused(enter(""), "private arcade, and you came without a key")
		a.OK(errors.Join(enter("friend"), enter("SHA256:admin")))
	})
}
