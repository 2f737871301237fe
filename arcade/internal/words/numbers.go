package words

import (
	"strconv"
	"time"
)

// Number writes n with commas between thousands.
func Number(n int) string {
	if n < 1000 && n > -1000 {
		return strconv.Itoa(n)
	}
	return string(appendNumber(make([]byte, 0, 32), n))
}

func appendNumber(out []byte, n int) []byte {
	if n < 1000 && n > -1000 {
		return strconv.AppendInt(out, int64(n), 10)
	}
	rest := max(n%1000, -(n % 1000))
	return append(appendNumber(out, n/1000), ',', byte('0'+rest/100), byte('0'+rest/10%10), byte('0'+rest%10))
}

// Minutes writes seconds as m:ss.
func Minutes(seconds int) string {
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(100 + seconds%60)[1:]
}

// Wait is a length of time, rounded up to the minute or, from two days, down to the day.
func Wait(d time.Duration) Text {
	switch minutes := int((max(d, 1) + time.Minute - 1) / time.Minute); {
	case minutes >= 48*60:
		return Plural(minutes/(24*60), "%d day", "%d days")
	case minutes >= 60:
		return Format("%d h %d min", minutes/60, minutes%60)
	default:
		return Format("%d min", minutes)
	}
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
	"%d Jan",
	"%d Feb",
	"%d Mar",
	"%d Apr",
	"%d May",
	"%d Jun",
	"%d Jul",
	"%d Aug",
	"%d Sep",
	"%d Oct",
	"%d Nov",
	"%d Dec",
}

// Date is a day of the year, as in "2 Jan".
func Date(t time.Time) Text { return Format(dates[t.Month()-1], t.Day()) }

// Moment is a day and a time, as in "Friday 2 Jan 15:04".
func Moment(t time.Time) Text {
	return Format("%s %s %s", Weekday(t.Weekday()), Date(t), t.Format("15:04"))
}

// Weekday is the name of a day of the week.
func Weekday(day time.Weekday) Text {
	return [...]Text{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"}[day]
}
