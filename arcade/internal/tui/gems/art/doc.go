// Package art draws and explains match-3 pieces, in every size and for every
// kind of terminal. It knows no board, cursor or animation.
//
// Each kind of piece is one [Piece], in one of the lists that piece.go joins.
//
// Every piece differs in shape as well as colour. A special keeps its gem's
// colour and outline and adds one mark. Nothing is pure white, which is the cursor's.
package art
