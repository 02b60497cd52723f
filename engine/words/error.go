package words

import "errors"

// Error is an error written for a player, such as the reason an order is refused.
type Error struct{ Text Text }

func (e *Error) Error() string { return e.Text.String() }

// Errorf builds an Error from a pattern, as T does.
func Errorf(pattern string, args ...Text) error { return &Error{T(pattern, args...)} }

// Of returns the message that explains err, and no message for nil.
func Of(err error) Text {
	if err == nil {
		return Text{}
	}
	// A wrapped Error would lose the wrapper's words, so only a bare one is unpacked.
	if readable, ok := errors.AsType[*Error](err); ok && readable.Error() == err.Error() {
		return readable.Text
	}
	return Raw(err.Error())
}
