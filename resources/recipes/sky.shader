<name>
{
<if image>	qer_editorimage <image>
	surfaceparm sky
	surfaceparm noimpact
	surfaceparm nolightmap
	q3map_sun 1 0.95 0.85 120 45 60
	q3map_surfacelight 80
<if box>	skyParms <box> - -
<unless box>	// The number is the height of the clouds.
<unless box>	skyParms - 512 -
<unless box>	{
<unless box>		map <image>
<unless box>		tcMod scale 3 3
<unless box>		tcMod scroll 0.02 0.01
<unless box>	}
<unless box>	{
<unless box>		map <image>
<unless box>		blendFunc add
<unless box>		rgbGen const ( 0.2 0.2 0.2 )
<unless box>		tcMod scale 2 2
<unless box>		tcMod scroll 0.04 0.03
<unless box>	}
}
