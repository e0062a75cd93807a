<name>
{
<if image>	qer_editorimage <image>
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	q3map_cnq3_depthFade 24 0
	cull none
	entityMergable
	{
		clampMap <image>
		blendFunc blend
		rgbGen vertex
		alphaGen vertex
	}
}
