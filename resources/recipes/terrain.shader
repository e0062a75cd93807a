<name>
{
<if image>	qer_editorimage <image>
	q3map_nonplanar
	q3map_shadeAngle 120
	{
		map <image>
		rgbGen identity
	}
	{
		// Put the second texture here. It shows where the vertices' alpha is high.
		map $whiteimage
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
