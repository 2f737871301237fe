// Package screen is the cabinets for match-3 alone: the campaign, the Daily
// challenge and Blitz. It has their screens and tells the hall what opens and
// ranks. It decides no rule of play, and knows nothing of storage or SSH.
package screen
