// Package raid has the rules of one try at the week's boss: a [campaign.Round] whose
// score is the damage that it does.
//
// A try holds the boss's health as it stood when the try began, and so plays again by
// itself. It knows nothing of other players' tries, nor of weeks.
package raid
