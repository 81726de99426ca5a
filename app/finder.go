package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/model"
	"gridlab/app/internal/task"
	"gridlab/core/link"
	"gridlab/core/sim"
	"gridlab/core/sims"
	"gridlab/core/text"
)

const mistakeSection = "mistake"

var findMyMistake = text.New("Find my mistake", "내 실수 찾기")

// The parts of the section, as its addresses end: #mistake/SIM/PART.
const (
	questionsPart = "questions"
	tracePart     = "trace"
	packPart      = "pack"
	cataloguePart = "catalogue"
)

// finderView is one part of Find my mistake, for one simulation.
type finderView struct {
	*model.Finder
	part       string
	packing    packing
	packJob    *task.Task
	thumbnails map[thumbnailKey]string
}

// openFinder follows the playground's simulation unless the address names one, and the playground follows it back.
func openFinder(p *page, rest string) view {
	id, part, _ := strings.Cut(rest, "/")
	s, playing := sims.ByID(id), p.playground.Current.Stage.Sim
	switch {
	case s == nil:
		s = playing
		p.replaceAddress("#" + finderAddress(s, ""))
	case s != playing:
		p.playground.Choose(s)
	}
	if part != tracePart && part != packPart && part != cataloguePart {
		part = questionsPart
	}
	return &finderView{Finder: p.finderFor(s), part: part, thumbnails: map[thumbnailKey]string{}}
}

// finderInvitation leads from the playground to the questions.
func (p *page) finderInvitation() app.UI {
	label := text.New("Is your own solution wrong? *Find my mistake ›*", "내 풀이가 자꾸 틀리나요? *내 실수 찾기 ›*")
	return hook(p.button("link find-mistake", label, func() { p.goTo(mistakeSection) }), "find-mistake")
}

func finderAddress(s *sim.Sim, part string) string {
	if part == "" || part == questionsPart {
		return mistakeSection + "/" + s.ID
	}
	return mistakeSection + "/" + s.ID + "/" + part
}

// finderFor keeps each simulation's rounds in the page too, since the store may be blocked.
func (p *page) finderFor(s *sim.Sim) *model.Finder {
	if p.finders == nil {
		p.finders = map[*sim.Sim]*model.Finder{}
	}
	if p.finders[s] == nil {
		p.finders[s] = model.NewFinder(s, p.store)
	}
	return p.finders[s]
}

func (v *finderView) section() string { return mistakeSection }

func (v *finderView) stage() *model.Stage {
	switch {
	case v.part == tracePart:
		return v.Tracing.Stage
	case v.part == questionsPart && v.Shown != nil:
		return v.Shown.Right
	}
	return nil
}

func (v *finderView) doc() (link.Doc, bool) {
	if v.part == questionsPart && v.Shown != nil {
		return (&comparisonView{v.Shown}).doc()
	}
	return link.Doc{}, false
}

func (v *finderView) render(s Scope) app.UI {
	var content app.UI
	switch v.part {
	case tracePart:
		content = v.trace(s)
	case packPart:
		content = v.pack(s)
	case cataloguePart:
		content = v.catalogue(s)
	default:
		content = v.questions(s)
	}
	tab := func(part string, name text.Msg) app.UI {
		return aria(hook(s.pressable("tab", func() { v.turnTo(s, part) }, s.say(name)), "finder-"+part), "pressed", part == v.part)
	}
	return el("div", "finder",
		el("div", "finder-top",
			s.simTabs(v.Sim, func(other *sim.Sim) { s.goTo(finderAddress(other, v.part)) }),
			s.labelled(el("div", "tabs",
				tab(questionsPart, text.New("Questions", "질문")),
				tab(tracePart, text.New("My trace", "기록 비교")),
				tab(packPart, text.New("Test pack", "테스트 묶음")),
				tab(cataloguePart, text.New("Mistakes", "실수 목록")),
			).Attr("role", "group"), findMyMistake),
		),
		content,
	)
}

func (v *finderView) turnTo(s Scope, part string) { s.goTo(finderAddress(v.Sim, part)) }
