package words

import (
	"strconv"
	"time"
)

// Number writes n with commas between thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Minutes writes seconds as m:ss.
func Minutes(seconds int) string {
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(100 + seconds%60)[1:]
}

// StarRating writes up to three stars, with the missing ones hollow.
func StarRating(n int) string {
	return [...]string{"☆☆☆", "★☆☆", "★★☆", "★★★"}[min(max(n, 0), 3)]
}

// Ordinal is a place: 1st, 2nd, 3rd and so on.
func Ordinal(n int) Text {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return Format([...]Text{"%dst", "%dnd", "%drd"}[last-1], n)
	}
	return Format("%dth", n)
}

var dates = [...]Text{
	"%d Jan", "%d Feb", "%d Mar", "%d Apr", "%d May", "%d Jun", "%d Jul", "%d Aug", "%d Sep", "%d Oct", "%d Nov", "%d Dec",
}

// Date is a day of the year, as in "2 Jan".
func Date(t time.Time) Text { return Format(dates[t.Month()-1], t.Day()) }

// Weekday is the name of a day of the week.
func Weekday(day time.Weekday) Text {
	return [...]Text{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"}[day]
}
