<name>
{
	qer_editorimage <image>
	surfaceparm nonsolid
	surfaceparm nomarks
	surfaceparm trans
	surfaceparm nolightmap
	// Keeps it from flickering against the wall.
	polygonOffset
	{
		map <image>
		blendFunc blend
		rgbGen vertex
	}
}
