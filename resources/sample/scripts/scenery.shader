// Materials for the sample scenes, which Window > Scene opens.

// Two textures on one surface. The second is laid over the first as far as each
// vertex's alpha says. On the preview's terrain, that follows the height.
textures/sample/terrain
{
	qer_editorimage textures/sample/moss.jpg
	{
		map textures/sample/moss.jpg
		rgbGen identity
	}
	{
		map textures/sample/rock.jpg
		blendFunc blend
		rgbGen identity
		alphaGen vertex
	}
	{
		map $lightmap
		blendFunc filter
		rgbGen identity
	}
}

// Clear glass tints what has been drawn behind it, and reflects a little.
textures/sample/pane
{
	qer_editorimage textures/sample/gloss.jpg
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	{
		map $whiteimage
		blendFunc filter
		rgbGen const ( 0.35 0.8 0.75 )
	}
	{
		map textures/sample/gloss.jpg
		tcGen environment
		blendFunc add
		rgbGen const ( 0.2 0.2 0.2 )
	}
}

// One puff of a plume. The game gives each puff its colour, and fades it out.
gfx/sample/smoke
{
	// The game never sorts by distance. Remove this line in the scene "glass",
	// and the smoke is drawn over the glass that stands in front of it.
	sort banner
	cull none
	entityMergable
	{
		clampMap gfx/sample/smoke.png
		blendFunc blend
		rgbGen vertex
		alphaGen vertex
	}
}

// The same puff, fading where it meets the floor. Quake 3 skips that line.
gfx/sample/soft_smoke
{
	// q3map_cnq3_depthFade <distance> <bias>
	q3map_cnq3_depthFade 24 0
	cull none
	entityMergable
	{
		clampMap gfx/sample/smoke.png
		blendFunc blend
		rgbGen vertex
		alphaGen vertex
	}
}
