package battle

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
	"gemfall/engine/match3"
)

// rageRule goes wherever a newcomer may first meet the word.
const rageRule words.Text = "Matched gems fill your rage in their colour. Skills spend it."

// help puts a cabinet's own rules after those of every battle.
func help(own words.Text) words.Text {
	return words.Join(
		"",
		battleHelp,
		"# Keys\n",
		gems.KeyHelp,
		keyHelp,
		"# Touch\n",
		gems.TouchHelp,
		touchHelp,
		skillHelp,
		own,
	)
}

const battleHelp words.Text = `# The battle
You and your foe take turns on one board. Whoever runs out of health loses.
Each water, fire, wind or earth gem that you match fills the meter of its colour by one. That is your rage.
Four or five in a line give you another turn.
`

const keyHelp words.Text = `1 to 5	Cast a skill
tab	See the skills of your foe
t	Hint
`

const touchHelp words.Text = "skill\tIts button lights up when you have the rage for it. Tap that to cast it\n"

const skillHelp words.Text = `# Skills
An active skill spends rage. You may cast one a turn, and then still make your match.
Passive skills work by themselves. A percentage is the chance that something happens.
shield	Takes hits before your health does
bleed, regen	Take and give health as each turn begins
stun	Skips a turn; alert then wards off the next stun
fury	Harder hits
gild	Coins hit the foe
x2	Coins pay double
After turn 50 every hit grows harder, and after turn 120 each turn costs health.
`

const questHelp words.Text = `# The quest
Rage that none of your skills spends surges by itself at 6. Monsters have no surges.
water, fire, earth	Heal, hit and shield for twice your attack
wind	Gives another turn
A win with 30% of your health left earns two stars, and with 60% three.
Two stars on eight stages open the next chapter.
Experience raises your attack and health. Every 1,000 coins turn into a diamond.
Diamonds buy skills, upgrades and slots in the shop. You will need them for the later chapters.
`

const duelHelp words.Text = `# The duel
Both players take four skills in secret: a ready-made set, or any four of the 24.
Lots decide who starts, and the other begins with a little rage.
A turn lasts twenty seconds. Missing three turns loses the duel.
# Slow Duels
In a Slow Duel a turn may take three days, and missing one loses. Time that the arcade is down does not count.
Each move is saved as you make it, so leave whenever you like. If you are both here, you simply play on.
You can have 20 going at once. Blocking your rival gives the duel up.
`

// pieces opens the help with all that a battle's board can hold.
func pieces(term.Look) []tui.Figure {
	piece := func(name, means words.Text, kind match3.Kind, colour match3.Colour) tui.Figure {
		return gemTheme.Piece(name, means, match3.Cell{Kind: kind, Colour: colour})
	}
	return []tui.Figure{
		piece("skull", "each hits for your attack", match3.Gem, battle.AttackGem),
		piece("coin", "pays; in Quest coins buy skills", match3.Gem, battle.CoinGem),
		piece("water", "fuels healing and draining", match3.Gem, battle.Water.Gem()),
		piece("fire", "fuels hard hits", match3.Gem, battle.Fire.Gem()),
		piece("wind", "fuels tricks on the board", match3.Gem, battle.Wind.Gem()),
		piece("earth", "fuels shields", match3.Gem, battle.Earth.Gem()),
		piece("row stripe", "from four; takes its row", match3.RowStripe, battle.Fire.Gem()),
		piece("column stripe", "from four; takes its column", match3.ColumnStripe, battle.Water.Gem()),
		piece("prism", "from five; is any colour", match3.Prism, match3.NoColour),
		gemTheme.CursorFigure(),
	}
}
