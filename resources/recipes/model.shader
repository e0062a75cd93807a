<name>
{
	{
		map <image>
		rgbGen lightingDiffuse
	}
}
