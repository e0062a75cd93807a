<name>
{
	qer_editorimage <image>
	surfaceparm sky
	surfaceparm noimpact
	surfaceparm nolightmap
	q3map_sun 1 0.95 0.85 120 45 60
	q3map_surfacelight 80
	// The number is the height of the clouds.
	skyParms - 512 -
	{
		map <image>
		tcMod scale 3 3
		tcMod scroll 0.02 0.01
	}
	{
		map <image>
		blendFunc add
		rgbGen const ( 0.2 0.2 0.2 )
		tcMod scale 2 2
		tcMod scroll 0.04 0.03
	}
}
