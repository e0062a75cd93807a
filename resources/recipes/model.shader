<name>
{
	{
		map <image>
		rgbGen lightingDiffuse
	}
<if glow>	{
<if glow>		map <glow>
<if glow>		blendFunc add
<if glow>	}
}
