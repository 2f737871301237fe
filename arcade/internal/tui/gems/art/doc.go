// Package art makes the sprites of match-3 pieces, in every size and for every
// kind of terminal. It knows no board, cursor or animation.
//
// Every piece differs in shape as well as colour. A special keeps its gem's
// colour and outline and adds one mark. Nothing is pure white, which is the cursor's.
package art
