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
}
