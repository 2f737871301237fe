// Package campaign shows the campaign, the Daily and Blitz: the level map, the
// booths and the game itself. It decides nothing that is played, opened or earned.
package campaign
