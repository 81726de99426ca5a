package model

import (
	"gridlab/core/picture"
	"gridlab/core/sim"
)

// Twin is the same run on a timeline of its own, to be filmed while the board is not edited.
func (st *Stage) Twin() *Stage {
	twin := newStage(st.Sim, st.Board, st.start, &Player{})
	twin.Secret, twin.Overlay, twin.Goal = st.Secret, st.Overlay, st.Goal
	return twin
}

// PictureAt is Picture for a frame of the stage's timeline that may be in mid-step.
func (st *Stage) PictureAt(scene *picture.Scene, v picture.Viewport, theme picture.Theme, f sim.Frame) {
	if st.Secret {
		f.Final = nil
	}
	st.drawRun(scene, v, theme, f)
	scene.Rulers(st.Sim.Base)
}
