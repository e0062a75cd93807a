<name>
{
<if image>	qer_editorimage <image>
	qer_trans 0.4
	surfaceparm fog
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	// The colour, and the depth at which nothing shows through.
	fogParms ( 0.55 0.62 0.7 ) 256
}
