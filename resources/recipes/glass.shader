<name>
{
<if image>	qer_editorimage <image>
	qer_trans 0.5
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	{
		map <image>
		blendFunc blend
<unless gradient>		alphaGen const 0.3
	}
	// The reflection.
	{
		map <image>
		tcGen environment
		blendFunc add
		rgbGen const ( 0.15 0.15 0.15 )
	}
<if glow>	{
<if glow>		map <glow>
<if glow>		blendFunc add
<if glow>	}
}
