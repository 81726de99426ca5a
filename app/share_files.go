package app

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/export"
	"gridlab/app/internal/model"
	"gridlab/app/internal/task"
	"gridlab/core/picture"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// The longer side of the board in a still picture and in an animation, in pixels.
const (
	stillSide = 1000
	filmSide  = 560
)

// filming is an animation being made. stop is nil when none is.
type filming struct {
	stop func()
	done float64
}

// perform does work that calls pause often: at once if it is short, and otherwise between frames.
func (p *page) perform(work func(pause func() error)) (cancel func()) {
	const slicesAtOnce = 32
	t := task.New(work)
	for range slicesAtOnce {
		if t.Work() {
			return t.Cancel
		}
	}
	p.background(t.Work)
	return t.Cancel
}

func (s *sharing) exports() app.UI {
	if s.filming.stop != nil {
		bar := hook(el("progress", ""), "export-progress").Attr("max", 100).Attr("value", int(100*s.filming.done)).Attr("aria-labelledby", "filming")
		return el("div", "share-exports",
			s.line("p", "card-title", text.New("Making the GIF…", "GIF를 만드는 중…")).Attr("id", "filming"),
			el("div", "row", bar, hook(s.button("", text.New("Cancel", "취소"), s.stopFilming), "export-cancel")),
		)
	}
	button := func(id string, label text.Msg, ready bool, press func()) app.HTMLElem {
		return flag(hook(s.button("", label, press), id), "disabled", !ready)
	}
	drawn, linked := s.subject != nil, s.fragment != ""
	return el("div", "share-exports",
		s.line("p", "card-title", text.New("Save or embed", "저장·퍼가기")),
		el("div", "row fill wrap",
			when(drawn, button("export-png", text.Plain("PNG"), true, s.savePNG)),
			when(drawn, button("export-svg", text.Plain("SVG"), true, s.saveSVG)),
			when(drawn, button("export-gif", text.Plain("GIF"), true, s.saveGIF)),
			button("export-file", text.New("Link file", "링크 파일"), linked, s.saveLink),
			button("export-page", text.New("Offline page", "오프라인 페이지"), linked, s.savePage),
			aria(button("embed", text.New("Embed", "퍼가기"), s.fits() || s.embedding, s.toggleSnippet), "expanded", s.embedding),
		),
	)
}

func (s *sharing) toggleSnippet() {
	s.embedding = !s.embedding
	s.encode()
	s.afterRender(func() { browser.Find(".share-snippet").Reveal() })
}

func (s *sharing) fileName(extension string) string {
	if s.doc.Title == "" && s.doc.Sim != nil {
		return export.FileName(s.doc.Sim.ID, extension)
	}
	return export.FileName(s.doc.Title, extension)
}

// saved says how saving a file went.
func (s *sharing) saved(extension string) func(ok bool) {
	name := s.fileName(extension)
	return func(ok bool) {
		s.status = outcome{Msg: text.New("Downloading {0}", "내려받는 파일: {0}").With(name)}
		if !ok {
			s.status = outcome{msgNoFile, true}
		}
		s.refresh()
	}
}

var msgNoFile = text.New("The file could not be made. Reload the page while online, and try again.",
	"파일을 만들지 못했어요. 인터넷에 연결한 채 새로 고친 다음 다시 해 보세요.")

func (s *sharing) download(extension, mediaType string, data []byte) {
	browser.Download(s.fileName(extension), mediaType, data)
	s.saved(extension)(true)
}

// saveLink writes the link, and under it what to do with the file, for whoever gets it in either language.
func (s *sharing) saveLink() {
	how := text.New("(Open this file in Gridlab, or drop it on the page.)", "(Gridlab에서 이 파일을 열거나 페이지에 끌어다 놓으세요.)")
	s.download("txt", "text/plain", []byte(s.address()+"\n\n"+how.In(text.English)+"\n"+how.In(text.Korean)+"\n"))
}

func (s *sharing) savePage() { browser.DownloadCopy(s.fileName("html"), s.fragment, s.saved("html")) }

// paint draws a frame of a stage with its title and score.
func (s *sharing) paint(scene *picture.Scene, sheet export.Sheet, st *model.Stage, f sim.Frame) {
	st.PictureAt(scene, sheet.View, s.theme, f)
	caption := text.New("{0} {1}  ·  {2}: {3}", "{0} {1}  ·  {2}: {3}").With(st.Sim.StepName, text.Number(f.Step), st.Sim.CountName, text.Number(f.Run.Count()))
	sheet.Label(scene, s.words(caption))
}

func (s *sharing) stillPicture() (*picture.Scene, export.Sheet) {
	scene, sheet := new(picture.Scene), export.NewSheet(s.subject.Board, stillSide, s.doc.Title)
	s.paint(scene, sheet, s.subject, s.subject.Line.Frame())
	return scene, sheet
}

func (s *sharing) savePNG() {
	const sharpness = 2
	scene, _ := s.stillPicture()
	canvas := browser.NewCanvas()
	canvas.Draw(scene, sharpness, picture.Page)
	canvas.DownloadPNG(s.fileName("png"), s.saved("png"))
}

func (s *sharing) saveSVG() {
	scene, sheet := s.stillPicture()
	s.download("svg", "image/svg+xml", sheet.SVG(scene, s.name()))
}

func (s *sharing) saveGIF() {
	if s.filming.stop != nil {
		return
	}
	t := task.New(func(pause func() error) {
		twin, sheet := s.subject.Twin(), export.NewSheet(s.subject.Board, filmSide, s.doc.Title)
		canvas := browser.NewReadableCanvas()
		var scene picture.Scene
		file, err := export.Film(twin.Line, int(sheet.View.Width), int(sheet.View.Height), func(f sim.Frame) []byte {
			s.paint(&scene, sheet, twin, f)
			canvas.Draw(&scene, 1, picture.Page)
			return canvas.Pixels()
		}, func(done float64) error {
			s.filming.done = done
			return pause()
		})
		s.filming = filming{}
		s.afterRender(func() { browser.Find(`[data-testid="export-gif"]`).Focus() })
		if !errors.Is(err, task.ErrCancelled) {
			s.download("gif", "image/gif", file)
		}
	})
	s.filming, s.status = filming{stop: t.Cancel}, outcome{}
	s.background(t.Work)
	s.afterRender(func() { browser.Find(`[data-testid="export-cancel"]`).Focus() })
}

func (s *sharing) stopFilming() {
	if s.filming.stop != nil {
		s.filming.stop()
	}
	s.filming = filming{}
}
