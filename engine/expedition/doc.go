// Package expedition is a run of nine boards in which choices carry over: the
// way between boards, the perks that change their rules, and the moves that are
// saved. It knows nothing of who plays, what they have unlocked, or what week it is.
//
// Each board is a [campaign.Round], so the pieces, goals and bosses are the
// campaign's. The moves are those of package match3 on a board, "go WAY" on the
// map, and "take PERK", "take PERK drop PERK" or "skip" after a board.
//
// # Adding a perk
//
// Add an entry to one of the families. A perk is any of: a [match3.Mod], which acts
// within a cascade; a change to the run's terms; something done as a board opens;
// and something done after a move. A record lists the perks that it was offered
// from, so a new one needs no new version of the rules. Changing one does.
package expedition
