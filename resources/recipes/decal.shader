<name>
{
<if image>	qer_editorimage <image>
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
<if glow>	{
<if glow>		map <glow>
<if glow>		blendFunc add
<if glow>	}
}
