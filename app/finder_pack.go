package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/export"
	"gridlab/app/internal/task"
	"gridlab/core/text"
)

// packing is a test pack being made.
type packing struct {
	busy bool
	done float64
}

func (v *finderView) pack(s Scope) app.UI {
	label, progress := text.New("Download the zip", "zip 파일 내려받기"), nothing()
	if v.packing.busy {
		label = text.New("Cancel", "취소")
		progress = s.labelled(hook(el("progress", ""), "pack-progress"), text.New("Making the test pack", "테스트 묶음을 만드는 중")).
			Attr("max", 100).Attr("value", int(100*v.packing.done))
	}
	command := "gridlab check " + v.Sim.ID + " -- python3 sol.py"
	return el("div", "finder-page",
		el("section", "card finder-card",
			finderHeading(s, text.New("Test pack", "테스트 묶음")),
			s.line("p", "finder-lead", text.New("Inputs as .in files and right answers as .out files, all within the original problem's limits. A README has one line that runs them all.",
				"입력은 .in 파일, 정답은 .out 파일에 들어 있고 모두 원래 문제의 제한을 지켜요. README에 한꺼번에 돌리는 명령 한 줄도 적어 두었어요.")),
			el("ul", "pack-contents",
				s.line("li", "", text.New("The examples, {0} edge cases and some random boards", "예제, 엣지 케이스 {0}개, 무작위 보드").With(len(v.Sim.Trial.Edges))),
				s.line("li", "", text.New("A counterexample for each of the {0} known mistakes", "알려진 실수 {0}가지의 반례").With(len(v.Sim.Mistakes))),
				s.line("li", "", text.New("{0} of the largest boards, for time and recursion depth", "시간 초과와 재귀 깊이를 확인하는 최대 크기 보드 {0}개").With(len(v.Sim.Trial.Largest))),
			),
			el("div", "row", hook(s.button("primary", label, func() { v.togglePacking(s.page) }), "download-pack"), progress),
		),
		el("section", "card finder-card",
			s.line("h2", "", text.New("Or let the command line do it all", "터미널에서 한 번에 검사하기")),
			s.line("p", "finder-lead", text.New("If you have the gridlab command, it runs your program on hundreds of boards, shrinks the first failure and names the mistake.",
				"gridlab 명령이 있다면 내 프로그램을 수백 개의 보드로 돌려 보고, 반례를 작게 줄여서 실수까지 짚어 줘요.")),
			el("div", "specimen row spread", s.snippet("check-command", command), s.copyButton("copy-command", command)),
		),
	)
}

// togglePacking starts the work or cancels it. Leaving the view cancels it too.
func (v *finderView) togglePacking(p *page) {
	if v.packing = (packing{busy: !v.packing.busy}); !v.packing.busy {
		v.packJob.Cancel()
		return
	}
	v.packJob = task.New(func(pause func() error) {
		archive, err := export.TestPack(v.Sim, p.lang, func(done float64) error {
			if v.packing.done = done; p.view != v {
				return task.ErrCancelled
			}
			return pause()
		})
		if v.packing.busy = false; err == nil {
			name := export.FileName(v.Sim.ID+" tests", "zip")
			browser.Download(name, "application/zip", archive)
			p.notify(text.New("Downloading {0}", "내려받는 파일: {0}").With(name))
		}
	})
	p.background(v.packJob.Work)
}
