package mapview

// Reload shows another map of the same territories, or with nil the same one,
// in the kit's present fonts, icons and colours. The camera stays if the size does.
func (v *View) Reload(m *Map) {
	if m != nil {
		v.Dispose()
		fresh := New(m, v.kit)
		if fresh.camera.size != v.camera.size {
			fresh.camera.resize(v.camera.screen)
			v.camera = fresh.camera
		}
		v.m, v.ground = m, fresh.ground
	}
	v.dropLabels()
	clear(v.badges)
	v.texts = nil
	v.grow()
	v.layTexts()
	v.restyle()
	v.version++
}
