<name>
{
<if image>	qer_editorimage <image>
	surfaceparm alphashadow
	surfaceparm trans
	cull none
	{
		map <image>
		alphaFunc GE128
		rgbGen identity
	}
	// Lights only the pixels that the first stage kept.
	{
		map $lightmap
		blendFunc filter
		depthFunc equal
		rgbGen identity
	}
<if glow>	{
<if glow>		map <glow>
<if glow>		blendFunc add
<if glow>		depthFunc equal
<if glow>	}
}
