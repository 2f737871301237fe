// Package messages holds only tests. They keep words/messages.pot, the template for
// translators, in step with the source, and find text that would pass translation by.
package messages
