// Package versus draws Versus: the match, its help and the ladder's faces. It
// decides nothing about a match, and knows nothing of lobbies or ratings.
package versus
