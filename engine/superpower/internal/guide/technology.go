package guide

import (
	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

var projectIcons = [play.Projects]string{"tank", "boomer", "satellite"}

// ProjectName is what a project is called on screen.
func ProjectName(project play.Project) words.Text {
	return [...]words.Text{words.T("Armies technology"), words.T("Naval technology"), words.T("L-Stars")}[project]
}

func (g *guide) projectHelp(project play.Project) words.Text {
	switch project {
	case play.ArmiesTech:
		return words.T("The side with the higher level gets a die on land. Tanks need level {0}.", words.Int(g.rules.Units[data.Tank].Tech))
	case play.NavalTech:
		return words.T("The side with the higher level gets a die at sea, and may use it when it lands troops. Boomers need level {0}.", words.Int(g.rules.Units[data.Boomer].Tech))
	default:
		return words.T("Laser satellites. The side with more of them gets a die in every battle.")
	}
}

func (g *guide) technologySheet() engine.Sheet {
	var own engine.Section
	rivals := engine.Section{Heading: words.T("All superpowers")}
	for project := range play.Projects {
		level := g.player().Levels[project]
		line := engine.Line{
			Icon: projectIcons[project], Label: ProjectName(project), Help: g.projectHelp(project),
			Cells: []engine.Cell{{Text: outOf(level, g.view.Top(project))}},
		}
		if level < g.view.Top(project) {
			line.Note = g.view.ProjectPrice(project, level+1).Text()
		}
		buy := g.warned(words.T("Buy"), g.projectHelp(project), play.Develop{Project: project})
		line.Controls = []engine.Control{guidekit.Push(engine.Field{Name: "develop", Index: int(project)}, buy)}
		own.Lines = append(own.Lines, line)
		rivals.Columns = append(rivals.Columns, engine.Fact{Icon: projectIcons[project], Help: ProjectName(project)})
	}
	rivals.Columns = append(rivals.Columns, goodsColumns()...)
	for seat, player := range g.view.Living {
		line := engine.Line{Label: g.SeatName(seat), Seat: &seat}
		for _, level := range player.Levels {
			line.Cells = append(line.Cells, engine.Cell{Text: words.Int(level)})
		}
		line.Cells = append(line.Cells, goodsCells(player.Goods)...)
		rivals.Lines = append(rivals.Lines, line)
	}
	sheet := engine.Sheet{
		Title: words.T("Technology"), Summary: goodsFacts(g.player().Goods), Sections: []engine.Section{own, rivals},
		Note: words.T("A lead gives you a die. Each level above {0} that you reach in both technologies gives a bonus attack.", words.Int(g.rules.Technology.FreeLevel)),
	}
	if g.in(play.Building) {
		sheet.Buttons = []engine.Control{
			{Field: engine.Field{Name: "units"}, Action: engine.Action{Label: words.T("Build units")}, Opens: buildDesk},
		}
	}
	return sheet
}
