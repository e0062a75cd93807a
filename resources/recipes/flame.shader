<name>
{
<if image>	qer_editorimage <image>
	surfaceparm nonsolid
	surfaceparm nomarks
	surfaceparm trans
	surfaceparm nolightmap
	q3map_surfacelight 600
	cull none
	{
		map <image>
		blendFunc add
<unless frames>		rgbGen wave sin 0.55 0.1 0 5
<unless frames>		tcMod turb 0 0.03 0 1.5
	}
<unless frames>	{
<unless frames>		map <image>
<unless frames>		blendFunc add
<unless frames>		rgbGen wave triangle 0.25 0.15 0.3 3.3
<unless frames>	}
}
