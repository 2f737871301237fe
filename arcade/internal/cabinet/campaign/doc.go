// Package campaign is the place in the arcade of match-3 for one player: the
// campaign, the Daily and Blitz. It says what opens, what ranks and what is
// earned. It decides no rule of play, and knows no screen.
package campaign
