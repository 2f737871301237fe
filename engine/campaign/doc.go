// Package campaign is match-3 for one player: levels with goals and limits,
// the Daily challenge and Blitz, with their content and their bots. It knows
// nothing of who plays, what they have unlocked, or what day it is.
//
// One [Rules] serves all three, set up by [LevelConfig], [WeekdayConfig] or
// [BlitzConfig]. The moves are those of package match3, with [Hint] and
// [Shuffle]. The events are those of package match3, with the few declared here.
package campaign
