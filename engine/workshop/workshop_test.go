package workshop

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

func drawn(t *testing.T, text string) *Editor {
	t.Helper()
	board, err := match3.ParseGrid(text)
	if err != nil {
		t.Fatal(err)
	}
	e := NewEditor(Blank())
	e.Change(func(l *campaign.Level) { l.Board = board })
	return e
}

const empty = "....\n....\n....\n...."

func shows(t *testing.T, e *Editor, want string) {
	t.Helper()
	if got := strings.ReplaceAll(e.Level().Board.String(), "\n", " / "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestMirrorTurnsConveyorsAndPairsPortals(t *testing.T) {
	e := drawn(t, empty)
	e.Mirror = BothWays
	e.Press(Brush{Kind: match3.Conveyor}, match3.Pos{})
	e.Mirror = LeftRight
	e.Press(Brush{Kind: match3.Portal, Variant: WayIn}, match3.Pos{Row: 1})
	e.Press(Brush{Kind: match3.Portal, Variant: WayOut}, match3.Pos{Row: 2, Col: 1})
	shows(t, e, ".} . . .{ / .i1 . . .i2 / . .e1 .e2 . / .} . . .{")
}

func TestStrokeIsUndoneAtOnceAndLiftsItsOwnPiece(t *testing.T) {
	e, ice := drawn(t, "r...\n....\n....\n...."), Brush{Kind: match3.Ice}
	e.Press(ice, match3.Pos{})
	e.Drag(match3.Pos{Col: 1}, match3.Pos{Col: 9})
	e.Press(ice, match3.Pos{})
	shows(t, e, "r .~ . . / . . . . / . . . . / . . . .")
	e.Undo()
	e.Undo()
	shows(t, e, "r . . . / . . . . / . . . . / . . . .")
	e.Redo()
	shows(t, e, "r~ .~ . . / . . . . / . . . . / . . . .")
	e.Lay(Brush{Kind: match3.Wall}, match3.Pos{})
	if e.Redo() {
		t.Error("a new stroke left something to redo")
	}
	shows(t, e, "# .~ . . / . . . . / . . . . / . . . .")
}

func TestFillStopsAtOtherCells(t *testing.T) {
	e := drawn(t, ".1..\n1...\n....\n....")
	e.Press(Brush{Kind: match3.Carpet}, match3.Pos{Row: 3})
	e.Fill(Brush{Kind: match3.Carpet}, match3.Pos{Row: 3})
	shows(t, e, ". 1 .: .: / 1 .: .: .: / .: .: .: .: / .: .: .: .:")
}

func TestGoalsFollowTheDrawingUntilTheyAreSet(t *testing.T) {
	e := NewEditor(Blank())
	e.Press(Brush{Kind: match3.Ice}, match3.Pos{})
	if got := e.Level().Objective(); got != "Melt all ice in 20 moves" {
		t.Error(got)
	}
	e.Change(func(l *campaign.Level) { l.Goals[0].Count = 1 })
	e.Press(Brush{Kind: match3.Crate}, match3.Pos{Col: 1})
	if got := e.Level().Objective(); got != "Melt 1 layer of ice in 20 moves" {
		t.Error(got)
	}
}

func TestFaultNamesItsCell(t *testing.T) {
	for board, want := range map[string]string{
		"....\n....\n....\n..$.": "c4",
		"....\n.rrr\n....\n....": "b2",
		"##..\n....\n....\n....": "a2",
		"....\n...w\n....\n....": "d2",
	} {
		if _, fault := Check(drawn(t, board).Level()); fault == nil || fault.Cell.String() != want {
			t.Errorf("%q: got %+v, want %s", board, fault, want)
		}
	}
}

func comesBack(t *testing.T, levels ...campaign.Level) {
	t.Helper()
	file := Write(levels...)
	if got, err := campaign.Load(strings.NewReader(file)); err != nil || !reflect.DeepEqual(got, levels) {
		t.Fatalf("%s\ngives %+v, %v", file, got, err)
	}
}

func TestAnyBoardThatTheEditorMakesComesBackTheSame(t *testing.T) {
	kinds, seen := append(match3.Kinds(), match3.Empty), map[match3.Kind]bool{}
	for seed := range uint64(60) {
		rng, e := engine.NewRand(engine.SeedOf(seed)), NewEditor(Blank())
		e.Change(func(l *campaign.Level) {
			l.Name, l.Tip, l.Colours, l.Seekers = `<"a" & 李's>`, "]]> -- %s", 4+rng.IntN(4), rng.Chance(50)
			l.Board = Resized(l.Board, 4+rng.IntN(9), 4+rng.IntN(9))
		})
		for range 12 {
			brush := Brush{Kind: kinds[rng.IntN(len(kinds))], Colour: match3.Colour(1 + rng.IntN(4))}
			e.Mirror = Mirror(rng.IntN(int(MirrorCount)))
			presses := 1 + rng.IntN(2)
			for range presses {
				brush.Variant = rng.IntN(brush.Variants())
				e.Press(brush, match3.Pos{Row: rng.IntN(e.Level().Board.Rows()), Col: rng.IntN(e.Level().Board.Cols())})
			}
			level := e.Level()
			if got, err := match3.ParseGrid(level.Board.String()); err != nil || !reflect.DeepEqual(got, level.Board) {
				t.Fatalf("%s\ngives %s, %v", level.Board, got, err)
			}
			if _, fault := Check(level); fault != nil {
				for range presses {
					e.Undo()
				}
				continue
			}
			comesBack(t, level)
			for _, kind := range level.Pieces() {
				seen[kind] = true
			}
		}
	}
	if len(seen) < len(kinds)-5 {
		t.Errorf("only %v were written", seen)
	}
}

func TestEveryBuiltInLevelComesBackTheSame(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	listed, err := campaign.Load(strings.NewReader(`<levels>
		<level id="1" type="crates" rows="5" cols="5" planNum="2" time="9" targetScore="700"/>
		<level id="2" rows="5" cols="5" time="9" targetScore="0"><goal type="score" count="5"/></level></levels>`))
	if err != nil {
		t.Fatal(err)
	}
	comesBack(t, levels...)
	comesBack(t, listed...)
}

func TestReplaceKeepsAllElse(t *testing.T) {
	const (
		before = "<!-- 头 -->\r\n<levels>\r\n\t" +
			"<level id='1' rows='4' cols='4' time='9' targetScore='5'/> <!-- one -->\r\n\t"
		old   = "<level id=' 2 ' rows='4' cols='4' time='9' targetScore='5'><!-- inside --></level>"
		after = "\r\n\t<!-- end -->\r\n</levels>\r\n"
	)
	level := drawn(t, "....\n.1..\n....\n....").Level()
	level.ID, level.Name = 2, "李"
	element := strings.Join([]string{
		`<level id="2" name="李" world="1" colours="5" moves="20">`, `  <!-- inside -->`, `  <goal type="crates"/>`,
		`  <board>`, `    . . . .`, `    . 1 . .`, `    . . . .`, `    . . . .`, `  </board>`, `</level>`,
	}, "\r\n\t")
	for head, coding := range map[string]encoding.Encoding{
		"":                encoding.Nop,
		"<!-- marked -->": unicode.UTF8BOM,
		`<?xml version="1.0" encoding="utf-16"?>`: unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		`<?xml version="1.0" encoding="GBK"?>`:    simplifiedchinese.GBK,
	} {
		file, _ := coding.NewEncoder().Bytes([]byte(head + before + old + after))
		want, _ := coding.NewEncoder().Bytes([]byte(head + before + element + after))
		if got, err := Replace(file, level); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %q, %v", head, got, err)
		}
	}
	level.ID = 3
	got, err := Replace([]byte(before+old+after), level)
	want := before + old + "\r\n\t<!-- end -->\r\n\t<level id=\"3\""
	if err != nil || !strings.HasPrefix(string(got), want) {
		t.Errorf("got %q, %v", got, err)
	}
	level.Moves = 0
	if _, err := Replace([]byte(before+old+after), level); err == nil {
		t.Error("a level without a limit was written")
	}
}

func finish(trial *Trial) (report Report, steps int) {
	for trial.Step() {
		steps++
	}
	return trial.Report(), steps
}

func TestAdviceGivesAFairLevel(t *testing.T) {
	for _, timed := range []bool{false, true} {
		level := drawn(t, "......\n......\n..11..\n......\n.1..1.\n......").Level()
		level.Moves = 1
		if timed {
			level.Moves, level.Time = 0, 1
		}
		report, _ := finish(NewTrial(level, true))
		report.Advice.Apply(&level)
		again, _ := finish(NewTrial(level, false))
		_, fault := Check(level)
		if report.WinRate > 10 || again.WinRate < 55 || again.WinRate != report.Advice.WinRate || fault != nil {
			t.Errorf("got %+v, and then %+v, %v", report, again, fault)
		}
	}
}

// longest is the most work that the format allows: the largest board, endless cascades and a goal out of reach.
func longest() campaign.Level {
	level := Blank()
	level.Board, level.Colours, level.Moves, level.Seekers = match3.NewGrid(12, 12), 4, 999, true
	level.Goals = []campaign.Goal{{Kind: campaign.SpecialsGoal, Count: 100_000_000}}
	return level
}

func TestTrialEndsOnALevelThatNobodyWins(t *testing.T) {
	level := longest()
	level.Board, level.Colours = match3.NewGrid(4, 4), 5
	if report, steps := finish(NewTrial(level, true)); steps > 2*casualMoves+1 || report.Advice != (Advice{}) {
		t.Errorf("got %+v after %d steps", report, steps)
	}
}

func BenchmarkStep(b *testing.B) {
	for name, level := range map[string]campaign.Level{"blank": Blank(), "longest": longest()} {
		for _, strength := range []engine.Strength{engine.Medium, engine.Hard} {
			b.Run(name+"/"+strength.String(), func(b *testing.B) {
				r := round{level: level, strength: strength}
				for b.Loop() {
					r.step()
				}
			})
		}
	}
}
