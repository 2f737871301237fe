package match3

// Hand is one of the players who share a board, from 1. A special remembers the
// hand that made it wherever it moves, until an effect changes it. No [Grid] shows that.
type Hand uint8

// NoHand plays a board that nobody shares, and made the specials that were dealt or placed.
const NoHand Hand = 0

// SetHand says who acts from now on.
func (b *Board) SetHand(hand Hand) { b.hand = hand }

// Maker returns the hand that made the special at p, if one is there.
func (b *Board) Maker(p Pos) Hand {
	if !b.hasSpecial(p) {
		return NoHand
	}
	return Hand(b.pieces[spotOf(p)].detail)
}

// SetMaker tells a board from [Restore] who made the special at p, if one is there.
func (b *Board) SetMaker(p Pos, hand Hand) {
	if b.hasSpecial(p) {
		b.pieces[spotOf(p)].detail = uint8(hand)
	}
}

func (b *Board) hasSpecial(p Pos) bool {
	return p.within(b.rows, b.cols) && b.pieces[spotOf(p)].kind.Fires()
}

func (b *Board) isGift(special piece) bool {
	maker := Hand(special.detail)
	return maker != NoHand && maker != b.hand
}
