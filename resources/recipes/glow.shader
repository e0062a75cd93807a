<name>
{
<if image>	qer_editorimage <image>
	{
		map $lightmap
		rgbGen identity
	}
	{
		map <image>
		blendFunc filter
		rgbGen identity
	}
	// Added after the lightmap, so it shines in the dark.
	{
		map <glow>
		blendFunc add
<unless glow>		rgbGen wave sin 0.6 0.2 0 0.5
	}
}
