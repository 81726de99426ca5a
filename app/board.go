package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/picture"
	"gridlab/core/text"
)

// boardView shows a stage on a canvas. Its CSS font size is the size of the row and column numbers.
type boardView struct {
	app.Compo
	Scope
	// Hook names it for scripts, in place of "board".
	Hook string

	element  browser.Element
	canvas   *browser.Canvas
	scene    picture.Scene
	pointers model.Pointers
	// presses counts the pointers that have come down.
	presses int
	minimap minimap
	stops   []func()

	width, height, typeSize float64
	drawn                   drawn
	placed                  picture.Viewport
}

// drawn identifies the board that a canvas shows.
type drawn struct {
	stage    *model.Stage
	revision int
}

func (b *boardView) Render() app.UI {
	st := b.stage
	content := el("canvas", "")
	if app.IsServer {
		content = el("div", "first-picture", app.Raw(b.firstPicture()))
	}
	b.afterRender(b.follow)
	name := b.Hook
	if name == "" {
		name = "board"
	}
	label := text.New("{0}: a board of {1} rows and {2} columns. Arrow keys move over it, and Enter uses the tool.",
		"{0}: {1}행 {2}열 보드. 방향키로 칸을 옮기고 Enter 키로 도구를 써요.").With(st.Sim.Name, st.Board.Rows, st.Board.Cols)
	return flag(b.labelled(hook(el("div", "board", content, b.renderMinimap()), name), label), "data-large", st.Large()).
		Attr("role", "application").Attr("tabindex", 0).Attr("data-tool", b.toolName())
}

func (b *boardView) toolName() string {
	if b.stage.Pick != nil {
		return "pick"
	}
	return b.stage.InHand().ID
}

func (b *boardView) firstPicture() string {
	board := b.stage.Board
	b.stage.Picture(&b.scene, picture.Fit(board.Rows, board.Cols, float64(board.Cols)*60+60, float64(board.Rows)*60+30, 14), b.theme)
	return b.scene.SVG("")
}

func (b *boardView) OnMount(app.Context) {
	b.element = browser.Of(b)
	b.canvas = b.element.Find("canvas").Canvas()
	b.boards = append(b.boards, b)
	b.listen()
	b.listenToMinimap()
	b.stops = append(b.stops, b.element.WatchSize(func() {
		b.measure()
		b.draw()
	}))
	b.measure()
	b.draw()
	b.wake()
}

func (b *boardView) OnDismount() {
	b.boards = slices.DeleteFunc(b.boards, func(other *boardView) bool { return other == b })
	for _, stop := range b.stops {
		stop()
	}
	b.stage.Release()
}

// follow brings the canvas up to date with a render that was not the frame loop's own.
func (b *boardView) follow() {
	if b.canvas == nil || !b.Mounted() || b.lastFrame > 0 && b.drawn.stage == b.stage {
		return
	}
	b.measure()
	b.place()
	b.wake()
}

func (b *boardView) measure() {
	b.width, b.height = b.element.Size()
	b.typeSize = b.element.FontSize()
}

// place fits the camera to the element, and tells scripts where the cells are.
func (b *boardView) place() {
	camera := &b.stage.Camera
	camera.Resize(b.width, b.height, b.typeSize)
	if v := camera.View; v != b.placed {
		b.placed = v
		number := func(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }
		b.element.SetAttribute("data-cell", number(v.Cell))
		b.element.SetAttribute("data-origin", number(v.X)+" "+number(v.Y))
	}
}

func (b *boardView) draw() {
	b.drawn = drawn{b.stage, b.stage.Revision}
	if b.width == 0 || b.height == 0 {
		return
	}
	b.place()
	b.scene.Density = browser.PixelRatio()
	b.stage.Draw(&b.scene, b.theme)
	b.canvas.Draw(&b.scene, b.scene.Density, picture.None)
	b.drawMinimap()
}
