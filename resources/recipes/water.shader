<name>
{
<if image>	qer_editorimage <image>
	qer_trans 0.5
	surfaceparm water
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	tessSize 64
	cull none
	deformVertexes wave 128 sin 0 2 0 0.4
	{
		map <image>
		blendFunc blend
		alphaGen const 0.55
		tcMod turb 0 0.06 0 0.2
		tcMod scroll 0.03 0.02
	}
	{
		map <image>
		blendFunc add
		rgbGen const ( 0.12 0.14 0.16 )
		tcMod scale 0.6 0.6
		tcMod scroll -0.02 0.04
	}
}
